package link

import (
	"image/color"

	"github.com/boombuler/barcode/qr"
)

// QR gives the rows of an address's QR code, with "#" for a dark square, or nil
// if the address is too long for one.
func QR(address string) []string {
	code, err := qr.Encode(address, qr.L, qr.Unicode)
	if err != nil {
		return nil
	}
	rows := make([]string, code.Bounds().Dy())
	for y := range rows {
		row := make([]byte, code.Bounds().Dx())
		for x := range row {
			row[x] = '.'
			if color.GrayModel.Convert(code.At(x, y)) == (color.Gray{}) {
				row[x] = '#'
			}
		}
		rows[y] = string(row)
	}
	return rows
}
