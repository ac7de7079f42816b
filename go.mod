module github.com/boxingarcade/boxingarcade

go 1.26

require (
	github.com/andybalholm/brotli v1.3.0
	github.com/vorlif/spreak v1.0.0
	golang.org/x/text v0.28.0
	honnef.co/go/js/dom/v2 v2.0.0-20250304181735-b5e52f05e89d
)

ignore ./dist
