<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="curios" tilewidth="48" tileheight="66" tilecount="5" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0" type="shrine">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="48" height="66" source="curios/shrine.png" />
 </tile>
 <tile id="1" type="cursed_chest">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="42" height="50" source="curios/cursed_chest.png" />
 </tile>
 <tile id="2" type="buried_treasure">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="40" height="44" source="curios/buried_treasure.png" />
 </tile>
 <tile id="3" type="barrel">
  <properties>
   <property name="foot" type="int" value="5" />
  </properties>
  <image width="22" height="31" source="curios/barrel.png" />
 </tile>
 <tile id="4" type="crate">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="30" height="32" source="curios/crate.png" />
 </tile>
</tileset>
