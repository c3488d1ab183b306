<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="hedgehog" tilewidth="32" tileheight="21" tilecount="4" columns="4">
 <image source="hedgehog.png" width="128" height="21"/>
 <tile id="0" type="hedgehog"/>
</tileset>
