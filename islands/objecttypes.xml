<?xml version="1.0" encoding="UTF-8"?>
<!-- Tiled does not save these defaults into a map, so each is empty or is what the game assumes anyway. -->
<!-- Tiled 1.9 and later import these as the project's classes. -->
<objecttypes>
 <objecttype name="start" color="#00e050"/>
 <objecttype name="pack" color="#ff3030">
  <property name="drops" type="string" default=""/>
  <property name="enemies" type="string" default=""/>
  <property name="hidden" type="bool" default="false"/>
  <property name="radius" type="float" default="2"/>
  <property name="route" type="string" default=""/>
  <property name="scenario" type="string" default=""/>
 </objecttype>
 <objecttype name="elite" color="#ff30e0">
  <property name="drops" type="string" default=""/>
  <property name="enemy" type="string" default=""/>
  <property name="name" type="string" default=""/>
  <property name="trait" type="string" propertytype="Trait" default=""/>
 </objecttype>
 <objecttype name="shrine" color="#40e0c0">
  <property name="blessings" type="string" default=""/>
 </objecttype>
 <objecttype name="cursed_chest" color="#40e0c0">
  <property name="curse" type="string" default=""/>
  <property name="enemies" type="string" default=""/>
 </objecttype>
 <objecttype name="buried_treasure" color="#40e0c0">
  <property name="radius" type="float" default="6"/>
 </objecttype>
 <objecttype name="barrel" color="#40e0c0"/>
 <objecttype name="crate" color="#40e0c0"/>
 <objecttype name="person" color="#00ffc0">
  <property name="once_cleared" type="bool" default="false"/>
  <property name="who" type="string" propertytype="Person" default=""/>
 </objecttype>
 <objecttype name="site" color="#ffd35c"/>
 <objecttype name="stash" color="#c08040"/>
 <objecttype name="dummy" color="#e0c080"/>
 <objecttype name="boss" color="#a000ff">
  <property name="enemy" type="string" propertytype="BossEnemy" default=""/>
 </objecttype>
 <objecttype name="keg" color="#ff6000"/>
 <objecttype name="cache" color="#ffc000">
  <property name="item" type="string" default=""/>
 </objecttype>
 <objecttype name="vent" color="#ff4000">
  <property name="delay" type="float" default="0"/>
 </objecttype>
 <objecttype name="barrage" color="#800000">
  <property name="radius" type="float" default="2"/>
 </objecttype>
 <objecttype name="light" color="#ffffa0">
  <property name="colour" type="color" default=""/>
  <property name="radius" type="float" default="2.5"/>
 </objecttype>
 <objecttype name="route" color="#ff9090"/>
 <objecttype name="trigger" color="#ffff00">
  <property name="radius" type="float" default="2"/>
  <property name="repeats" type="bool" default="false"/>
  <property name="scenario" type="string" default=""/>
 </objecttype>
 <objecttype name="gate" color="#905020">
  <property name="open" type="bool" default="false"/>
 </objecttype>
 <objecttype name="lever" color="#f7cd55">
  <property name="opens" type="string" default=""/>
  <property name="scenario" type="string" default=""/>
  <property name="shuts" type="string" default=""/>
 </objecttype>
 <objecttype name="lock" color="#f7cd55">
  <property name="key" type="string" default=""/>
  <property name="opens" type="string" default=""/>
 </objecttype>
 <objecttype name="plate" color="#f7cd55">
  <property name="opens" type="string" default=""/>
  <property name="pair" type="string" default=""/>
  <property name="scenario" type="string" default=""/>
 </objecttype>
 <objecttype name="token" color="#f7cd55">
  <property name="item" type="string" default=""/>
 </objecttype>
 <objecttype name="landing" color="#60a0ff">
  <property name="name" type="string" default=""/>
  <property name="opens" type="string" default=""/>
 </objecttype>
 <objecttype name="exit" color="#00a030"/>
 <objecttype name="chest_area" color="#ff9000">
  <property name="radius" type="float" default="2"/>
 </objecttype>
 <objecttype name="wall" color="#7030e0">
  <property name="blocks" type="string" propertytype="Blocks" default="shots"/>
 </objecttype>
 <objecttype name="floor" color="#ffffff"/>
 <objecttype name="boat" color="#2050ff"/>
 <objecttype name="helm" color="#00d0ff"/>
 <objecttype name="cabin_door" color="#ffe000"/>
</objecttypes>
