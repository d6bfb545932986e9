package tiled

import (
	"slices"
	"testing"
)

var objectMaps = []string{
	tmx(`<tileset firstgid="9" source="../art/set.tsx"/><objectgroup draworder="index">
		<object type="old" x="10" y="20" width="30" height="10"/><object gid="2147483657" x="10" y="20" width="30" height="10"/>
		<object><point/></object><object><ellipse/></object><object><polygon points="0,0 1,1"/></object>
		<object><polyline points="0,0 1,1"/></object><object><text>Hi</text></object>
		<object template="../art/girl.tx" x="64" y="32" width="8"/><object template="gone.tx"/></objectgroup>`),
	tmj(`"tilesets":[{"firstgid":9,"source":"..\/art\/set.tsx"}],"layers":[{"type":"objectgroup","draworder":"index","objects":[
		{"class":"old","x":10,"y":20,"width":30,"height":10,"ellipse":false},{"gid":2147483657,"x":10,"y":20,"width":30,"height":10},
		{"point":true},{"ellipse":true},{"polygon":[{"x":0,"y":0}]},{"polyline":[{"x":0,"y":0}]},{"text":{"text":"Hi"}},
		{"template":"../art/girl.tx","x":64,"y":32,"width":8},{"template":"gone.tx"}]}]`),
}

func TestObjectsOfEveryShape(t *testing.T) {
	const template = `<template><tileset firstgid="1" source="set.tsx"/><object name="girl" gid="3" width="4" height="6"/></template>`
	for _, text := range objectMaps {
		objects := mustRead(t, text, "art/girl.tx", template).Layers[0].Objects
		var shapes []Shape
		for _, object := range objects {
			shapes = append(shapes, object.Shape)
		}
		if want := []Shape{Rectangle, TileObject, Point, Ellipse, Polygon, Polyline, Text, TileObject, Unknown}; !slices.Equal(shapes, want) {
			t.Fatalf("got %v, want %v", shapes, want)
		}
		if objects[0].Class != "old" || objects[1].GID != FlipHorizontal|9 {
			t.Errorf("got %+v", objects[:2])
		}
		if girl := objects[7]; girl.Name != "girl" || girl.GID != 11 || girl.Width != 8 || girl.Height != 6 {
			t.Errorf("the template gave %+v", girl)
		}
	}
}

func TestAPolygonsCentreIsAmidItsPoints(t *testing.T) {
	for _, text := range []string{
		tmx(`<objectgroup><object x="50" y="50" rotation="90"><polygon points="0,0 -20,0 -10,8"/></object></objectgroup>`),
		tmj(`"layers":[{"type":"objectgroup","objects":[{"x":50,"y":50,"rotation":90,"polyline":[{"x":0,"y":0},{"x":-20,"y":8}]}]}]`),
	} {
		if x, y := mustRead(t, text).Layers[0].Objects[0].Centre(); x != 46 || y != 40 {
			t.Errorf("the centre is %v,%v in %s", x, y, text)
		}
	}
}

func TestAnObjectTurnsAboutItsOrigin(t *testing.T) {
	for _, c := range []struct {
		shape    Shape
		rotation float64
		bounds   [4]float64
	}{
		{Rectangle, 0, [4]float64{10, 20, 40, 30}},
		{Rectangle, 90, [4]float64{0, 20, 10, 50}},
		{TileObject, 0, [4]float64{10, 10, 40, 20}},
		{TileObject, -180, [4]float64{-20, 20, 10, 30}},
	} {
		object := Object{Shape: c.shape, X: 10, Y: 20, Width: 30, Height: 10, Rotation: c.rotation}
		left, top, right, bottom := object.Bounds()
		if got := [4]float64{left, top, right, bottom}; got != c.bounds {
			t.Errorf("%+v has the bounds %v, want %v", object, got, c.bounds)
		}
		if !object.Contains(left+1, bottom-1) || object.Contains(left-1, top+1) || object.Contains(right-1, bottom+1) {
			t.Errorf("%+v does not fill its bounds", object)
		}
	}
}
