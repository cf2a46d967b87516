<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE collection SYSTEM "BioC.dtd">
<collection>
<source>model-written</source>
<document>
  <id>101</id>
  <passage>
    <infon key="type">title</infon>
    <text>Cysts in the kidney, revisited</text>
    <annotation><text>kidney</text></annotation>
  </passage>
  <passage>
    <sentence><text>BACKGROUND: Polycystic kidney disease (PKD) was studied in Zürich, with p&lt;0.05 for "early" onset.</text></sentence>
    <sentence><text>RESULTS: Tumour necrosis factor α (TNFα) rose.</text></sentence>
  </passage>
  <passage>
    <infon key="section_type">REF</infon>
    <text>Magnetic resonance imaging (MRI) of cysts</text>
  </passage>
</document>
<document>
  <id>102</id>
  <passage>
    <infon key="type">title</infon>
    <text>A kinase at the Golgi</text>
    <annotation><text>kidney</text></annotation>
  </passage>
  <passage>
    <sentence><text>Protein kinase D (PKD) moves cargo; it binds CO2 &amp; water at 37 °C.</text></sentence>
  </passage>
  <passage>
    <infon key="section_type">REF</infon>
    <text>Magnetic resonance imaging (MRI) of cysts</text>
  </passage>
</document>
</collection>
