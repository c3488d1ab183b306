<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="toad" tilewidth="64" tileheight="56" tilecount="2" columns="2">
 <image source="toad.png" width="128" height="56"/>
 <tile id="0" type="toad"/>
</tileset>
