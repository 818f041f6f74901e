<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="markers" tilewidth="134" tileheight="151" tilecount="14" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0" type="start">
  <properties>
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="46" height="59" source="markers/start.png" />
 </tile>
 <tile id="1" type="pack">
  <properties>
   <property name="foot" type="int" value="27" />
  </properties>
  <image width="106" height="63" source="markers/pack.png" />
 </tile>
 <tile id="2" type="elite">
  <properties>
   <property name="foot" type="int" value="19" />
  </properties>
  <image width="74" height="43" source="markers/elite.png" />
 </tile>
 <tile id="3" type="boss">
  <properties>
   <property name="foot" type="int" value="34" />
  </properties>
  <image width="134" height="151" source="markers/boss.png" />
 </tile>
 <tile id="4" type="person">
  <properties>
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="46" height="56" source="markers/person.png" />
 </tile>
 <tile id="5" type="chest_area">
  <properties>
   <property name="foot" type="int" value="27" />
  </properties>
  <image width="106" height="53" source="markers/chest_area.png" />
 </tile>
 <tile id="6" type="route">
  <properties>
   <property name="foot" type="int" value="8" />
  </properties>
  <image width="30" height="23" source="markers/route.png" />
 </tile>
 <tile id="7" type="keg">
  <properties>
   <property name="foot" type="int" value="9" />
  </properties>
  <image width="34" height="31" source="markers/keg.png" />
 </tile>
 <tile id="8" type="trigger">
  <properties>
   <property name="foot" type="int" value="27" />
  </properties>
  <image width="106" height="53" source="markers/trigger.png" />
 </tile>
 <tile id="9" type="light">
  <properties>
   <property name="foot" type="int" value="10" />
  </properties>
  <image width="38" height="27" source="markers/light.png" />
 </tile>
 <tile id="10" type="cache">
  <properties>
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="46" height="34" source="markers/cache.png" />
 </tile>
 <tile id="11" type="landing">
  <properties>
   <property name="foot" type="int" value="14" />
  </properties>
  <image width="54" height="38" source="markers/landing.png" />
 </tile>
 <tile id="12" type="vent">
  <properties>
   <property name="foot" type="int" value="23" />
  </properties>
  <image width="92" height="71" source="markers/vent.png" />
 </tile>
 <tile id="13" type="site">
  <properties>
   <property name="foot" type="int" value="12" />
  </properties>
  <image width="46" height="29" source="markers/site.png" />
 </tile>
</tileset>
