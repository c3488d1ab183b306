<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="spider" tilewidth="24" tileheight="21" tilecount="4" columns="4">
 <image source="spider.png" width="96" height="21"/>
 <tile id="0" type="spider"/>
</tileset>
