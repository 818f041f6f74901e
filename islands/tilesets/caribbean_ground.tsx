<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="caribbean_ground" tilewidth="64" tileheight="32" tilecount="960" columns="32">
 <grid orientation="isometric" width="64" height="32" />
 <image source="caribbean_ground.png" width="2048" height="960" />
 <tile id="0">
  <animation>
   <frame tileid="0" duration="240" />
   <frame tileid="1" duration="240" />
   <frame tileid="2" duration="240" />
   <frame tileid="3" duration="240" />
   <frame tileid="4" duration="240" />
   <frame tileid="5" duration="240" />
   <frame tileid="6" duration="240" />
   <frame tileid="7" duration="240" />
  </animation>
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="240" />
   <frame tileid="9" duration="240" />
   <frame tileid="10" duration="240" />
   <frame tileid="11" duration="240" />
   <frame tileid="12" duration="240" />
   <frame tileid="13" duration="240" />
   <frame tileid="14" duration="240" />
   <frame tileid="15" duration="240" />
  </animation>
 </tile>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="240" />
   <frame tileid="17" duration="240" />
   <frame tileid="18" duration="240" />
   <frame tileid="19" duration="240" />
   <frame tileid="20" duration="240" />
   <frame tileid="21" duration="240" />
   <frame tileid="22" duration="240" />
   <frame tileid="23" duration="240" />
  </animation>
 </tile>
 <tile id="34">
  <animation>
   <frame tileid="34" duration="240" />
   <frame tileid="35" duration="240" />
   <frame tileid="36" duration="240" />
   <frame tileid="37" duration="240" />
   <frame tileid="38" duration="240" />
   <frame tileid="39" duration="240" />
   <frame tileid="40" duration="240" />
   <frame tileid="41" duration="240" />
  </animation>
 </tile>
 <tile id="42">
  <animation>
   <frame tileid="42" duration="240" />
   <frame tileid="43" duration="240" />
   <frame tileid="44" duration="240" />
   <frame tileid="45" duration="240" />
   <frame tileid="46" duration="240" />
   <frame tileid="47" duration="240" />
   <frame tileid="48" duration="240" />
   <frame tileid="49" duration="240" />
  </animation>
 </tile>
 <tile id="50">
  <animation>
   <frame tileid="50" duration="240" />
   <frame tileid="51" duration="240" />
   <frame tileid="52" duration="240" />
   <frame tileid="53" duration="240" />
   <frame tileid="54" duration="240" />
   <frame tileid="55" duration="240" />
   <frame tileid="56" duration="240" />
   <frame tileid="57" duration="240" />
  </animation>
 </tile>
 <tile id="58">
  <animation>
   <frame tileid="58" duration="240" />
   <frame tileid="59" duration="240" />
   <frame tileid="60" duration="240" />
   <frame tileid="61" duration="240" />
   <frame tileid="62" duration="240" />
   <frame tileid="63" duration="240" />
   <frame tileid="64" duration="240" />
   <frame tileid="65" duration="240" />
  </animation>
 </tile>
 <tile id="66">
  <animation>
   <frame tileid="66" duration="240" />
   <frame tileid="67" duration="240" />
   <frame tileid="68" duration="240" />
   <frame tileid="69" duration="240" />
   <frame tileid="70" duration="240" />
   <frame tileid="71" duration="240" />
   <frame tileid="72" duration="240" />
   <frame tileid="73" duration="240" />
  </animation>
 </tile>
 <tile id="74">
  <animation>
   <frame tileid="74" duration="240" />
   <frame tileid="75" duration="240" />
   <frame tileid="76" duration="240" />
   <frame tileid="77" duration="240" />
   <frame tileid="78" duration="240" />
   <frame tileid="79" duration="240" />
   <frame tileid="80" duration="240" />
   <frame tileid="81" duration="240" />
  </animation>
 </tile>
 <tile id="82">
  <animation>
   <frame tileid="82" duration="240" />
   <frame tileid="83" duration="240" />
   <frame tileid="84" duration="240" />
   <frame tileid="85" duration="240" />
   <frame tileid="86" duration="240" />
   <frame tileid="87" duration="240" />
   <frame tileid="88" duration="240" />
   <frame tileid="89" duration="240" />
  </animation>
 </tile>
 <tile id="90">
  <animation>
   <frame tileid="90" duration="240" />
   <frame tileid="91" duration="240" />
   <frame tileid="92" duration="240" />
   <frame tileid="93" duration="240" />
   <frame tileid="94" duration="240" />
   <frame tileid="95" duration="240" />
   <frame tileid="96" duration="240" />
   <frame tileid="97" duration="240" />
  </animation>
 </tile>
 <tile id="98">
  <animation>
   <frame tileid="98" duration="240" />
   <frame tileid="99" duration="240" />
   <frame tileid="100" duration="240" />
   <frame tileid="101" duration="240" />
   <frame tileid="102" duration="240" />
   <frame tileid="103" duration="240" />
   <frame tileid="104" duration="240" />
   <frame tileid="105" duration="240" />
  </animation>
 </tile>
 <tile id="106">
  <animation>
   <frame tileid="106" duration="240" />
   <frame tileid="107" duration="240" />
   <frame tileid="108" duration="240" />
   <frame tileid="109" duration="240" />
   <frame tileid="110" duration="240" />
   <frame tileid="111" duration="240" />
   <frame tileid="112" duration="240" />
   <frame tileid="113" duration="240" />
  </animation>
 </tile>
 <tile id="114">
  <animation>
   <frame tileid="114" duration="240" />
   <frame tileid="115" duration="240" />
   <frame tileid="116" duration="240" />
   <frame tileid="117" duration="240" />
   <frame tileid="118" duration="240" />
   <frame tileid="119" duration="240" />
   <frame tileid="120" duration="240" />
   <frame tileid="121" duration="240" />
  </animation>
 </tile>
 <tile id="122">
  <animation>
   <frame tileid="122" duration="240" />
   <frame tileid="123" duration="240" />
   <frame tileid="124" duration="240" />
   <frame tileid="125" duration="240" />
   <frame tileid="126" duration="240" />
   <frame tileid="127" duration="240" />
   <frame tileid="128" duration="240" />
   <frame tileid="129" duration="240" />
  </animation>
 </tile>
 <tile id="130">
  <animation>
   <frame tileid="130" duration="240" />
   <frame tileid="131" duration="240" />
   <frame tileid="132" duration="240" />
   <frame tileid="133" duration="240" />
   <frame tileid="134" duration="240" />
   <frame tileid="135" duration="240" />
   <frame tileid="136" duration="240" />
   <frame tileid="137" duration="240" />
  </animation>
 </tile>
 <tile id="138">
  <animation>
   <frame tileid="138" duration="240" />
   <frame tileid="139" duration="240" />
   <frame tileid="140" duration="240" />
   <frame tileid="141" duration="240" />
   <frame tileid="142" duration="240" />
   <frame tileid="143" duration="240" />
   <frame tileid="144" duration="240" />
   <frame tileid="145" duration="240" />
  </animation>
 </tile>
 <tile id="146">
  <animation>
   <frame tileid="146" duration="240" />
   <frame tileid="147" duration="240" />
   <frame tileid="148" duration="240" />
   <frame tileid="149" duration="240" />
   <frame tileid="150" duration="240" />
   <frame tileid="151" duration="240" />
   <frame tileid="152" duration="240" />
   <frame tileid="153" duration="240" />
  </animation>
 </tile>
 <tile id="154">
  <animation>
   <frame tileid="154" duration="240" />
   <frame tileid="155" duration="240" />
   <frame tileid="156" duration="240" />
   <frame tileid="157" duration="240" />
   <frame tileid="158" duration="240" />
   <frame tileid="159" duration="240" />
   <frame tileid="160" duration="240" />
   <frame tileid="161" duration="240" />
  </animation>
 </tile>
 <tile id="162">
  <animation>
   <frame tileid="162" duration="240" />
   <frame tileid="163" duration="240" />
   <frame tileid="164" duration="240" />
   <frame tileid="165" duration="240" />
   <frame tileid="166" duration="240" />
   <frame tileid="167" duration="240" />
   <frame tileid="168" duration="240" />
   <frame tileid="169" duration="240" />
  </animation>
 </tile>
 <tile id="170">
  <animation>
   <frame tileid="170" duration="240" />
   <frame tileid="171" duration="240" />
   <frame tileid="172" duration="240" />
   <frame tileid="173" duration="240" />
   <frame tileid="174" duration="240" />
   <frame tileid="175" duration="240" />
   <frame tileid="176" duration="240" />
   <frame tileid="177" duration="240" />
  </animation>
 </tile>
 <tile id="178">
  <animation>
   <frame tileid="178" duration="240" />
   <frame tileid="179" duration="240" />
   <frame tileid="180" duration="240" />
   <frame tileid="181" duration="240" />
   <frame tileid="182" duration="240" />
   <frame tileid="183" duration="240" />
   <frame tileid="184" duration="240" />
   <frame tileid="185" duration="240" />
  </animation>
 </tile>
 <tile id="186">
  <animation>
   <frame tileid="186" duration="240" />
   <frame tileid="187" duration="240" />
   <frame tileid="188" duration="240" />
   <frame tileid="189" duration="240" />
   <frame tileid="190" duration="240" />
   <frame tileid="191" duration="240" />
   <frame tileid="192" duration="240" />
   <frame tileid="193" duration="240" />
  </animation>
 </tile>
 <tile id="194">
  <animation>
   <frame tileid="194" duration="240" />
   <frame tileid="195" duration="240" />
   <frame tileid="196" duration="240" />
   <frame tileid="197" duration="240" />
   <frame tileid="198" duration="240" />
   <frame tileid="199" duration="240" />
   <frame tileid="200" duration="240" />
   <frame tileid="201" duration="240" />
  </animation>
 </tile>
 <tile id="202">
  <animation>
   <frame tileid="202" duration="240" />
   <frame tileid="203" duration="240" />
   <frame tileid="204" duration="240" />
   <frame tileid="205" duration="240" />
   <frame tileid="206" duration="240" />
   <frame tileid="207" duration="240" />
   <frame tileid="208" duration="240" />
   <frame tileid="209" duration="240" />
  </animation>
 </tile>
 <tile id="210">
  <animation>
   <frame tileid="210" duration="240" />
   <frame tileid="211" duration="240" />
   <frame tileid="212" duration="240" />
   <frame tileid="213" duration="240" />
   <frame tileid="214" duration="240" />
   <frame tileid="215" duration="240" />
   <frame tileid="216" duration="240" />
   <frame tileid="217" duration="240" />
  </animation>
 </tile>
 <tile id="218">
  <animation>
   <frame tileid="218" duration="240" />
   <frame tileid="219" duration="240" />
   <frame tileid="220" duration="240" />
   <frame tileid="221" duration="240" />
   <frame tileid="222" duration="240" />
   <frame tileid="223" duration="240" />
   <frame tileid="224" duration="240" />
   <frame tileid="225" duration="240" />
  </animation>
 </tile>
 <tile id="226">
  <animation>
   <frame tileid="226" duration="240" />
   <frame tileid="227" duration="240" />
   <frame tileid="228" duration="240" />
   <frame tileid="229" duration="240" />
   <frame tileid="230" duration="240" />
   <frame tileid="231" duration="240" />
   <frame tileid="232" duration="240" />
   <frame tileid="233" duration="240" />
  </animation>
 </tile>
 <tile id="234">
  <animation>
   <frame tileid="234" duration="240" />
   <frame tileid="235" duration="240" />
   <frame tileid="236" duration="240" />
   <frame tileid="237" duration="240" />
   <frame tileid="238" duration="240" />
   <frame tileid="239" duration="240" />
   <frame tileid="240" duration="240" />
   <frame tileid="241" duration="240" />
  </animation>
 </tile>
 <tile id="242">
  <animation>
   <frame tileid="242" duration="240" />
   <frame tileid="243" duration="240" />
   <frame tileid="244" duration="240" />
   <frame tileid="245" duration="240" />
   <frame tileid="246" duration="240" />
   <frame tileid="247" duration="240" />
   <frame tileid="248" duration="240" />
   <frame tileid="249" duration="240" />
  </animation>
 </tile>
 <tile id="250">
  <animation>
   <frame tileid="250" duration="240" />
   <frame tileid="251" duration="240" />
   <frame tileid="252" duration="240" />
   <frame tileid="253" duration="240" />
   <frame tileid="254" duration="240" />
   <frame tileid="255" duration="240" />
   <frame tileid="256" duration="240" />
   <frame tileid="257" duration="240" />
  </animation>
 </tile>
 <tile id="258">
  <animation>
   <frame tileid="258" duration="240" />
   <frame tileid="259" duration="240" />
   <frame tileid="260" duration="240" />
   <frame tileid="261" duration="240" />
   <frame tileid="262" duration="240" />
   <frame tileid="263" duration="240" />
   <frame tileid="264" duration="240" />
   <frame tileid="265" duration="240" />
  </animation>
 </tile>
 <tile id="266">
  <animation>
   <frame tileid="266" duration="240" />
   <frame tileid="267" duration="240" />
   <frame tileid="268" duration="240" />
   <frame tileid="269" duration="240" />
   <frame tileid="270" duration="240" />
   <frame tileid="271" duration="240" />
   <frame tileid="272" duration="240" />
   <frame tileid="273" duration="240" />
  </animation>
 </tile>
 <tile id="274">
  <animation>
   <frame tileid="274" duration="240" />
   <frame tileid="275" duration="240" />
   <frame tileid="276" duration="240" />
   <frame tileid="277" duration="240" />
   <frame tileid="278" duration="240" />
   <frame tileid="279" duration="240" />
   <frame tileid="280" duration="240" />
   <frame tileid="281" duration="240" />
  </animation>
 </tile>
 <tile id="282">
  <animation>
   <frame tileid="282" duration="240" />
   <frame tileid="283" duration="240" />
   <frame tileid="284" duration="240" />
   <frame tileid="285" duration="240" />
   <frame tileid="286" duration="240" />
   <frame tileid="287" duration="240" />
   <frame tileid="288" duration="240" />
   <frame tileid="289" duration="240" />
  </animation>
 </tile>
 <tile id="290">
  <animation>
   <frame tileid="290" duration="240" />
   <frame tileid="291" duration="240" />
   <frame tileid="292" duration="240" />
   <frame tileid="293" duration="240" />
   <frame tileid="294" duration="240" />
   <frame tileid="295" duration="240" />
   <frame tileid="296" duration="240" />
   <frame tileid="297" duration="240" />
  </animation>
 </tile>
 <tile id="298">
  <animation>
   <frame tileid="298" duration="240" />
   <frame tileid="299" duration="240" />
   <frame tileid="300" duration="240" />
   <frame tileid="301" duration="240" />
   <frame tileid="302" duration="240" />
   <frame tileid="303" duration="240" />
   <frame tileid="304" duration="240" />
   <frame tileid="305" duration="240" />
  </animation>
 </tile>
 <tile id="306">
  <animation>
   <frame tileid="306" duration="240" />
   <frame tileid="307" duration="240" />
   <frame tileid="308" duration="240" />
   <frame tileid="309" duration="240" />
   <frame tileid="310" duration="240" />
   <frame tileid="311" duration="240" />
   <frame tileid="312" duration="240" />
   <frame tileid="313" duration="240" />
  </animation>
 </tile>
 <tile id="314">
  <animation>
   <frame tileid="314" duration="240" />
   <frame tileid="315" duration="240" />
   <frame tileid="316" duration="240" />
   <frame tileid="317" duration="240" />
   <frame tileid="318" duration="240" />
   <frame tileid="319" duration="240" />
   <frame tileid="320" duration="240" />
   <frame tileid="321" duration="240" />
  </animation>
 </tile>
 <tile id="322">
  <animation>
   <frame tileid="322" duration="240" />
   <frame tileid="323" duration="240" />
   <frame tileid="324" duration="240" />
   <frame tileid="325" duration="240" />
   <frame tileid="326" duration="240" />
   <frame tileid="327" duration="240" />
   <frame tileid="328" duration="240" />
   <frame tileid="329" duration="240" />
  </animation>
 </tile>
 <tile id="330">
  <animation>
   <frame tileid="330" duration="240" />
   <frame tileid="331" duration="240" />
   <frame tileid="332" duration="240" />
   <frame tileid="333" duration="240" />
   <frame tileid="334" duration="240" />
   <frame tileid="335" duration="240" />
   <frame tileid="336" duration="240" />
   <frame tileid="337" duration="240" />
  </animation>
 </tile>
 <tile id="338">
  <animation>
   <frame tileid="338" duration="240" />
   <frame tileid="339" duration="240" />
   <frame tileid="340" duration="240" />
   <frame tileid="341" duration="240" />
   <frame tileid="342" duration="240" />
   <frame tileid="343" duration="240" />
   <frame tileid="344" duration="240" />
   <frame tileid="345" duration="240" />
  </animation>
 </tile>
 <tile id="346">
  <animation>
   <frame tileid="346" duration="240" />
   <frame tileid="347" duration="240" />
   <frame tileid="348" duration="240" />
   <frame tileid="349" duration="240" />
   <frame tileid="350" duration="240" />
   <frame tileid="351" duration="240" />
   <frame tileid="352" duration="240" />
   <frame tileid="353" duration="240" />
  </animation>
 </tile>
 <tile id="354">
  <animation>
   <frame tileid="354" duration="240" />
   <frame tileid="355" duration="240" />
   <frame tileid="356" duration="240" />
   <frame tileid="357" duration="240" />
   <frame tileid="358" duration="240" />
   <frame tileid="359" duration="240" />
   <frame tileid="360" duration="240" />
   <frame tileid="361" duration="240" />
  </animation>
 </tile>
 <tile id="362">
  <animation>
   <frame tileid="362" duration="240" />
   <frame tileid="363" duration="240" />
   <frame tileid="364" duration="240" />
   <frame tileid="365" duration="240" />
   <frame tileid="366" duration="240" />
   <frame tileid="367" duration="240" />
   <frame tileid="368" duration="240" />
   <frame tileid="369" duration="240" />
  </animation>
 </tile>
 <tile id="370">
  <animation>
   <frame tileid="370" duration="240" />
   <frame tileid="371" duration="240" />
   <frame tileid="372" duration="240" />
   <frame tileid="373" duration="240" />
   <frame tileid="374" duration="240" />
   <frame tileid="375" duration="240" />
   <frame tileid="376" duration="240" />
   <frame tileid="377" duration="240" />
  </animation>
 </tile>
 <tile id="378">
  <animation>
   <frame tileid="378" duration="240" />
   <frame tileid="379" duration="240" />
   <frame tileid="380" duration="240" />
   <frame tileid="381" duration="240" />
   <frame tileid="382" duration="240" />
   <frame tileid="383" duration="240" />
   <frame tileid="384" duration="240" />
   <frame tileid="385" duration="240" />
  </animation>
 </tile>
 <tile id="386">
  <animation>
   <frame tileid="386" duration="240" />
   <frame tileid="387" duration="240" />
   <frame tileid="388" duration="240" />
   <frame tileid="389" duration="240" />
   <frame tileid="390" duration="240" />
   <frame tileid="391" duration="240" />
   <frame tileid="392" duration="240" />
   <frame tileid="393" duration="240" />
  </animation>
 </tile>
 <tile id="394">
  <animation>
   <frame tileid="394" duration="240" />
   <frame tileid="395" duration="240" />
   <frame tileid="396" duration="240" />
   <frame tileid="397" duration="240" />
   <frame tileid="398" duration="240" />
   <frame tileid="399" duration="240" />
   <frame tileid="400" duration="240" />
   <frame tileid="401" duration="240" />
  </animation>
 </tile>
 <tile id="402">
  <animation>
   <frame tileid="402" duration="240" />
   <frame tileid="403" duration="240" />
   <frame tileid="404" duration="240" />
   <frame tileid="405" duration="240" />
   <frame tileid="406" duration="240" />
   <frame tileid="407" duration="240" />
   <frame tileid="408" duration="240" />
   <frame tileid="409" duration="240" />
  </animation>
 </tile>
 <tile id="410">
  <animation>
   <frame tileid="410" duration="240" />
   <frame tileid="411" duration="240" />
   <frame tileid="412" duration="240" />
   <frame tileid="413" duration="240" />
   <frame tileid="414" duration="240" />
   <frame tileid="415" duration="240" />
   <frame tileid="416" duration="240" />
   <frame tileid="417" duration="240" />
  </animation>
 </tile>
 <tile id="418">
  <animation>
   <frame tileid="418" duration="240" />
   <frame tileid="419" duration="240" />
   <frame tileid="420" duration="240" />
   <frame tileid="421" duration="240" />
   <frame tileid="422" duration="240" />
   <frame tileid="423" duration="240" />
   <frame tileid="424" duration="240" />
   <frame tileid="425" duration="240" />
  </animation>
 </tile>
 <tile id="426">
  <animation>
   <frame tileid="426" duration="240" />
   <frame tileid="427" duration="240" />
   <frame tileid="428" duration="240" />
   <frame tileid="429" duration="240" />
   <frame tileid="430" duration="240" />
   <frame tileid="431" duration="240" />
   <frame tileid="432" duration="240" />
   <frame tileid="433" duration="240" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="shore" type="corner" tile="-1">
   <wangcolor name="shallows" color="#6fe0d5" tile="-1" probability="1">
    <properties>
     <property name="blocks" value="feet" />
    </properties>
   </wangcolor>
   <wangcolor name="wet sand" color="#dcb67e" tile="-1" probability="1">
    <properties>
     <property name="blocks" value="nothing" />
    </properties>
   </wangcolor>
   <wangcolor name="sand" color="#f3d897" tile="-1" probability="1">
    <properties>
     <property name="blocks" value="nothing" />
    </properties>
   </wangcolor>
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="8" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="16" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="24" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="25" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="26" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="27" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="28" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="29" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="30" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="31" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="32" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="33" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="34" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="42" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="50" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="58" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="66" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="74" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="82" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="90" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="98" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="106" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="114" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="122" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="130" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="138" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="146" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="154" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="162" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="170" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="178" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="186" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="194" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="202" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="210" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="218" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="226" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="234" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="242" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="250" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="258" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="266" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="274" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="282" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="290" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="298" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="306" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="314" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="322" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="330" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="338" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="346" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="354" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="362" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="370" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="378" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="386" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="394" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="402" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="410" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="418" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="426" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="434" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="435" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="436" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="437" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="438" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="439" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="440" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="441" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="442" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="443" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="444" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="445" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="446" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="447" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="448" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="449" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="450" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="451" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="452" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="453" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="454" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="455" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="456" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="457" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="458" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="459" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="460" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="461" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="462" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="463" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="464" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="465" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="466" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="467" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="468" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="469" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="470" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="471" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="472" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="473" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="474" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="475" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="476" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="477" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="478" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="479" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="480" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="481" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="482" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="483" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="484" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="485" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="486" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="487" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="488" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="489" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="490" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="491" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="492" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="493" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="494" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="495" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="496" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="497" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="498" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="499" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="500" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="501" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="502" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="503" wangid="0,3,0,3,0,2,0,3" />
  </wangset>
  <wangset name="dunes" type="corner" tile="-1">
   <wangcolor name="dune" color="#f9e3a8" tile="-1" probability="1" />
   <wangtile tileid="504" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="505" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="506" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="507" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="508" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="509" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="510" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="511" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="512" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="513" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="514" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="515" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="516" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="517" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="518" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="519" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="520" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="521" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="522" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="523" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="524" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="525" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="526" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="527" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="528" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="529" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="530" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="531" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="532" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="533" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="534" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="535" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="536" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="537" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="538" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="539" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="540" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="541" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="542" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="543" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="544" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="545" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="546" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="547" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="548" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="549" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="550" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="551" wangid="0,1,0,1,0,0,0,1" />
  </wangset>
  <wangset name="shelf" type="corner" tile="-1">
   <wangcolor name="rock shelf" color="#bcb0b6" tile="-1" probability="1">
    <properties>
     <property name="blocks" value="nothing" />
    </properties>
   </wangcolor>
   <wangcolor name="tide pool" color="#4bcfd5" tile="-1" probability="1">
    <properties>
     <property name="blocks" value="feet" />
    </properties>
   </wangcolor>
   <wangtile tileid="552" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="553" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="554" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="555" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="556" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="557" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="558" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="559" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="560" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="561" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="562" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="563" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="564" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="565" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="566" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="567" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="568" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="569" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="570" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="571" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="572" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="573" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="574" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="575" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="576" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="577" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="578" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="579" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="580" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="581" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="582" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="583" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="584" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="585" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="586" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="587" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="588" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="589" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="590" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="591" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="592" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="593" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="594" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="595" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="596" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="597" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="598" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="599" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="600" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="601" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="602" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="603" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="604" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="605" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="606" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="607" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="608" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="609" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="610" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="611" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="612" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="613" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="614" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="615" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="616" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="617" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="618" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="619" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="620" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="621" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="622" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="623" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="624" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="625" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="626" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="627" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="628" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="629" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="630" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="631" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="632" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="633" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="634" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="635" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="636" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="637" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="638" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="639" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="640" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="641" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="642" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="643" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="644" wangid="0,2,0,2,0,1,0,2" />
  </wangset>
  <wangset name="turf" type="corner" tile="-1">
   <wangcolor name="grass" color="#6dbf5a" tile="-1" probability="1">
    <properties>
     <property name="blocks" value="nothing" />
    </properties>
   </wangcolor>
   <wangcolor name="lush grass" color="#55ad58" tile="-1" probability="1">
    <properties>
     <property name="blocks" value="nothing" />
    </properties>
   </wangcolor>
   <wangcolor name="jungle floor" color="#2e8158" tile="-1" probability="1">
    <properties>
     <property name="blocks" value="nothing" />
    </properties>
   </wangcolor>
   <wangtile tileid="645" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="646" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="647" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="648" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="649" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="650" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="651" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="652" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="653" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="654" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="655" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="656" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="657" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="658" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="659" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="660" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="661" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="662" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="663" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="664" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="665" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="666" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="667" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="668" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="669" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="670" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="671" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="672" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="673" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="674" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="675" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="676" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="677" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="678" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="679" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="680" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="681" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="682" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="683" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="684" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="685" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="686" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="687" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="688" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="689" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="690" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="691" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="692" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="693" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="694" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="695" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="696" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="697" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="698" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="699" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="700" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="701" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="702" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="703" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="704" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="705" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="706" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="707" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="708" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="709" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="710" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="711" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="712" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="713" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="714" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="715" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="716" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="717" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="718" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="719" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="720" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="721" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="722" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="723" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="724" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="725" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="726" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="727" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="728" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="729" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="730" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="731" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="732" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="733" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="734" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="735" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="736" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="737" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="738" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="739" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="740" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="741" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="742" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="743" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="744" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="745" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="746" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="747" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="748" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="749" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="750" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="751" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="752" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="753" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="754" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="755" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="756" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="757" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="758" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="759" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="760" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="761" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="762" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="763" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="764" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="765" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="766" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="767" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="768" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="769" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="770" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="771" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="772" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="773" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="774" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="775" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="776" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="777" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="778" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="779" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="780" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="781" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="782" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="783" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="784" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="785" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="786" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="787" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="788" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="789" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="790" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="791" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="792" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="793" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="794" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="795" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="796" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="797" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="798" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="799" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="800" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="801" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="802" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="803" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="804" wangid="0,3,0,3,0,2,0,3" />
  </wangset>
  <wangset name="meadow" type="corner" tile="-1">
   <wangcolor name="meadow" color="#8bd05e" tile="-1" probability="1" />
   <wangtile tileid="805" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="806" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="807" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="808" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="809" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="810" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="811" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="812" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="813" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="814" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="815" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="816" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="817" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="818" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="819" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="820" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="821" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="822" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="823" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="824" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="825" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="826" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="827" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="828" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="829" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="830" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="831" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="832" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="833" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="834" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="835" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="836" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="837" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="838" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="839" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="840" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="841" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="842" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="843" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="844" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="845" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="846" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="847" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="848" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="849" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="850" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="851" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="852" wangid="0,1,0,1,0,0,0,1" />
  </wangset>
  <wangset name="path" type="corner" tile="-1">
   <wangcolor name="path" color="#d6b070" tile="-1" probability="1" />
   <wangtile tileid="853" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="854" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="855" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="856" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="857" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="858" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="859" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="860" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="861" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="862" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="863" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="864" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="865" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="866" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="867" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="868" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="869" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="870" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="871" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="872" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="873" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="874" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="875" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="876" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="877" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="878" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="879" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="880" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="881" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="882" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="883" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="884" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="885" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="886" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="887" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="888" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="889" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="890" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="891" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="892" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="893" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="894" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="895" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="896" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="897" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="898" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="899" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="900" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="901" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="902" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="903" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="904" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="905" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="906" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="907" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="908" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="909" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="910" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="911" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="912" wangid="0,1,0,1,0,0,0,1" />
  </wangset>
  <wangset name="thicket" type="corner" tile="-1">
   <wangcolor name="thicket" color="#1b5453" tile="-1" probability="1">
    <properties>
     <property name="blocks" value="shots" />
    </properties>
   </wangcolor>
   <wangtile tileid="913" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="914" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="915" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="916" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="917" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="918" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="919" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="920" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="921" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="922" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="923" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="924" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="925" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="926" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="927" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="928" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="929" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="930" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="931" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="932" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="933" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="934" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="935" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="936" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="937" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="938" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="939" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="940" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="941" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="942" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="943" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="944" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="945" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="946" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="947" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="948" wangid="0,1,0,1,0,0,0,1" />
  </wangset>
 </wangsets>
</tileset>
