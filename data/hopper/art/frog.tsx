<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="frog" tilewidth="24" tileheight="21" tilecount="2" columns="2">
 <image source="frog.png" width="48" height="21"/>
 <tile id="0" type="frog"/>
</tileset>
