<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="exits" tilewidth="172" tileheight="97" tilecount="6" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="172" height="97" source="exits/gateway.png" />
  <objectgroup draworder="index">
   <object id="1" x="48.65" y="86.85" width="12.7" height="6.3">
    <ellipse />
   </object>
   <object id="2" x="110.65" y="86.85" width="12.7" height="6.3">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="0" duration="110" />
   <frame tileid="1" duration="110" />
   <frame tileid="2" duration="110" />
   <frame tileid="3" duration="110" />
   <frame tileid="4" duration="110" />
   <frame tileid="5" duration="110" />
  </animation>
 </tile>
 <tile id="1">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="172" height="97" source="exits/gateway.1.png" />
  <objectgroup draworder="index">
   <object id="1" x="48.65" y="86.85" width="12.7" height="6.3">
    <ellipse />
   </object>
   <object id="2" x="110.65" y="86.85" width="12.7" height="6.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="2">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="172" height="97" source="exits/gateway.2.png" />
  <objectgroup draworder="index">
   <object id="1" x="48.65" y="86.85" width="12.7" height="6.3">
    <ellipse />
   </object>
   <object id="2" x="110.65" y="86.85" width="12.7" height="6.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="3">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="172" height="97" source="exits/gateway.3.png" />
  <objectgroup draworder="index">
   <object id="1" x="48.65" y="86.85" width="12.7" height="6.3">
    <ellipse />
   </object>
   <object id="2" x="110.65" y="86.85" width="12.7" height="6.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="4">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="172" height="97" source="exits/gateway.4.png" />
  <objectgroup draworder="index">
   <object id="1" x="48.65" y="86.85" width="12.7" height="6.3">
    <ellipse />
   </object>
   <object id="2" x="110.65" y="86.85" width="12.7" height="6.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="5">
  <properties>
   <property name="foot" type="int" value="7" />
  </properties>
  <image width="172" height="97" source="exits/gateway.5.png" />
  <objectgroup draworder="index">
   <object id="1" x="48.65" y="86.85" width="12.7" height="6.3">
    <ellipse />
   </object>
   <object id="2" x="110.65" y="86.85" width="12.7" height="6.3">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
</tileset>
