# Short names for everyday jobs, for https://taskfile.dev. Each is one Go
# command, so Task itself is optional. Flags go after --: task serve -- -h
version: "3"

tasks:
  default:
    cmd: task --list
    silent: true

  serve:
    desc: Build the site and serve it on 127.0.0.1:8080
    cmd: go run ./tools/arcade serve {{.CLI_ARGS}}

  build:
    desc: Write the static site to dist/
    cmd: go run ./tools/arcade build {{.CLI_ARGS}}

  new:
    desc: Start a game from a kit's starter, given NAME -kit KIT
    cmd: go run ./tools/arcade new {{.CLI_ARGS}}

  translate:
    desc: Bring the catalogues up to date with the words
    cmd: go run ./tools/arcade translate {{.CLI_ARGS}}

  check:
    desc: Run the checks that CI runs
    cmd: go run ./tools/check {{.CLI_ARGS}}

  full:
    desc: Run every check, the screen reader included
    cmd: go run ./tools/check -full {{.CLI_ARGS}}

  fmt:
    desc: Format the Go source
    cmd: go fmt ./... ./tools/check/...

  lint:
    desc: Check the format, and lint the Go and the JavaScript
    cmd: go run ./tools/check -only format,vet,staticcheck,js

  test:
    desc: Run the tests that need no browser
    cmd: go run ./tools/check -only unit

  browser:
    desc: Run the tests in Chromium
    cmd: go run ./tools/check -only browser

  shot:
    desc: Save a picture of a game to shots/shot.png
    cmd: go run ./tools/check shot {{.CLI_ARGS}}

  sheet:
    desc: Save a contact sheet of every game to shots/sheet.png
    cmd: go run ./tools/check sheet {{.CLI_ARGS}}

  balance:
    desc: Play every game with bots, and print the balance table
    cmd: go run ./tools/check balance {{.CLI_ARGS}}

  bench:
    desc: Measure download sizes, frame costs and memory
    cmd: go run ./tools/check bench {{.CLI_ARGS}}
