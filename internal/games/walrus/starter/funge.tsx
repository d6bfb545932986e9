<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="funge" tilewidth="96" tileheight="96" tilecount="240" columns="16">
 <image source="funge.png" width="1536" height="1440"/>
 <tile id="192" type="spawn right"/>
 <tile id="193" type="spawn down"/>
 <tile id="194" type="spawn left"/>
 <tile id="195" type="spawn up"/>
 <tile id="196" type="exit"/>
 <tile id="197" type="open exit"/>
 <tile id="198" type="girl"/>
 <tile id="199" type="walrus"/>
 <tile id="200" type="water"/>
 <tile id="201" type="snow"/>
 <tile id="202" type="ice"/>
 <tile id="203" type="rock"/>
 <tile id="204" type="pine"/>
 <tile id="205" type="snowman"/>
 <tile id="206" type="fish"/>
 <tile id="207" type="footprints"/>
 <tile id="208" type="girl from behind"/>
 <tile id="209" type="girl from the side"/>
 <tile id="210" type="girl pushing"/>
 <tile id="211" type="girl cheering"/>
 <tile id="212" type="walrus from the front"/>
 <tile id="213" type="walrus from behind"/>
 <tile id="214" type="puzzled walrus"/>
 <tile id="215" type="happy walrus"/>
 <tile id="216" type="sleeping walrus"/>
 <tile id="217" type="drift"/>
 <tile id="218" type="planks"/>
 <tile id="219" type="lantern"/>
 <tile id="220" type="flag"/>
 <tile id="221" type="crystals"/>
 <tile id="222" type="puffin"/>
 <tile id="223" type="floe"/>
</tileset>
