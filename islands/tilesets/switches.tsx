<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="switches" tilewidth="66" tileheight="43" tilecount="4" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0" type="lever">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="38" height="37" source="switches/lever.png" />
 </tile>
 <tile id="1" type="lock">
  <properties>
   <property name="foot" type="int" value="6" />
  </properties>
  <image width="24" height="43" source="switches/lock.png" />
 </tile>
 <tile id="2" type="plate">
  <properties>
   <property name="foot" type="int" value="17" />
  </properties>
  <image width="66" height="37" source="switches/plate.png" />
 </tile>
 <tile id="3" type="token">
  <properties>
   <property name="foot" type="int" value="1" />
  </properties>
  <image width="24" height="24" source="switches/token.png" />
 </tile>
</tileset>
