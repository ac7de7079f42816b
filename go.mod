module github.com/boxingarcade/boxingarcade

go 1.26
