<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE PubmedArticleSet SYSTEM "pubmed.dtd">
<PubmedArticleSet>
  <PubmedArticle>
    <MedlineCitation>
      <PMID Version="1">101</PMID>
      <Article>
        <Journal><Title>A Journal</Title></Journal>
        <ArticleTitle>Cysts in the <i>kidney</i>, revisited</ArticleTitle>
        <Abstract>
          <AbstractText Label="BACKGROUND">Polycystic kidney disease (<b>PKD</b>) was studied
            in Z&#252;rich, with p&lt;0.05 for "early" onset.</AbstractText>
          <AbstractText Label="RESULTS">Tumour necrosis factor α (TNF&alpha;) rose.</AbstractText>
          <CopyrightInformation>A Publisher (AP)</CopyrightInformation>
        </Abstract>
      </Article>
      <CommentsCorrectionsList>
        <CommentsCorrections><PMID>7</PMID></CommentsCorrections>
      </CommentsCorrectionsList>
    </MedlineCitation>
    <PubmedData>
      <ReferenceList><Reference><Citation>Magnetic resonance imaging (MRI) of cysts</Citation></Reference></ReferenceList>
    </PubmedData>
  </PubmedArticle>
  <PubmedBookArticle>
    <BookDocument>
      <PMID Version="1">102</PMID>
      <Book><BookTitle>A Book</BookTitle></Book>
      <ArticleTitle>A kinase at the Golgi</ArticleTitle>
      <Abstract>
        <AbstractText>Protein kinase D (PKD) moves cargo; it binds CO<sub>2</sub> &amp; water
          at 37 °C.</AbstractText>
      </Abstract>
    </BookDocument>
  </PubmedBookArticle>
</PubmedArticleSet>
