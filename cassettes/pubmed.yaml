interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/esearch.fcgi?db=pubmed&retmax=0&retmode=json&term=%22juvenile+arthritis%22%5Btiab%5D+AND+%22knee%22%5Btiab%5D&tool=webacro
  response:
    body:
      string: '{"header": {"type": "esearch", "version": "0.3"}, "esearchresult":
        {"count": "4", "idlist": [], "translationset": [], "querytranslation": "\"juvenile
        arthritis\"[Title/Abstract] AND \"knee\"[Title/Abstract]"}}'
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/esearch.fcgi?db=pubmed&retmax=0&retmode=json&term=%22juvenile%22%5Btiab%5D+AND+%22knee%22%5Btiab%5D&tool=webacro
  response:
    body:
      string: '{"header": {"type": "esearch", "version": "0.3"}, "esearchresult":
        {"count": "4", "idlist": [], "translationset": [], "querytranslation": "\"juvenile\"[Title/Abstract]
        AND \"knee\"[Title/Abstract]"}}'
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/esearch.fcgi?db=pubmed&retmax=0&retmode=json&term=%22arthritis%22%5Btiab%5D+AND+%22knee%22%5Btiab%5D&tool=webacro
  response:
    body:
      string: '{"header": {"type": "esearch", "version": "0.3"}, "esearchresult":
        {"count": "5", "idlist": [], "translationset": [], "querytranslation": "\"arthritis\"[Title/Abstract]
        AND \"knee\"[Title/Abstract]"}}'
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/esearch.fcgi?db=pubmed&retmax=0&retmode=json&term=%22jasmonic+acid%22%5Btiab%5D+AND+%22knee%22%5Btiab%5D&tool=webacro
  response:
    body:
      string: '{"header": {"type": "esearch", "version": "0.3"}, "esearchresult":
        {"count": "0", "idlist": [], "translationset": [], "querytranslation": "\"jasmonic
        acid\"[Title/Abstract] AND \"knee\"[Title/Abstract]"}}'
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/esearch.fcgi?db=pubmed&retmax=0&retmode=json&term=%22jasmonic%22%5Btiab%5D+AND+%22knee%22%5Btiab%5D&tool=webacro
  response:
    body:
      string: '{"header": {"type": "esearch", "version": "0.3"}, "esearchresult":
        {"count": "0", "idlist": [], "translationset": [], "querytranslation": "\"jasmonic\"[Title/Abstract]
        AND \"knee\"[Title/Abstract]"}}'
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/esearch.fcgi?db=pubmed&retmax=0&retmode=json&term=%22acid%22%5Btiab%5D+AND+%22knee%22%5Btiab%5D&tool=webacro
  response:
    body:
      string: '{"header": {"type": "esearch", "version": "0.3"}, "esearchresult":
        {"count": "1", "idlist": [], "translationset": [], "querytranslation": "\"acid\"[Title/Abstract]
        AND \"knee\"[Title/Abstract]"}}'
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/esearch.fcgi?db=pubmed&retmax=0&retmode=json&term=%22ja%22%5Btiab%5D+AND+%22juvenile+arthritis%22%5Btiab%5D+AND+%22knee%22%5Btiab%5D&tool=webacro
  response:
    body:
      string: '{"header": {"type": "esearch", "version": "0.3"}, "esearchresult":
        {"count": "3", "idlist": [], "translationset": [], "querytranslation": "\"ja\"[Title/Abstract]
        AND \"juvenile arthritis\"[Title/Abstract] AND \"knee\"[Title/Abstract]"}}'
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/esearch.fcgi?db=pubmed&retmax=0&retmode=json&term=%22ja%22%5Btiab%5D+AND+%22knee%22%5Btiab%5D&tool=webacro
  response:
    body:
      string: '{"header": {"type": "esearch", "version": "0.3"}, "esearchresult":
        {"count": "4", "idlist": [], "translationset": [], "querytranslation": "\"ja\"[Title/Abstract]
        AND \"knee\"[Title/Abstract]"}}'
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/esearch.fcgi?db=pubmed&retmax=0&retmode=json&term=%22ja%22%5Btiab%5D+AND+%22jasmonic+acid%22%5Btiab%5D+AND+%22knee%22%5Btiab%5D&tool=webacro
  response:
    body:
      string: '{"header": {"type": "esearch", "version": "0.3"}, "esearchresult":
        {"count": "0", "idlist": [], "translationset": [], "querytranslation": "\"ja\"[Title/Abstract]
        AND \"jasmonic acid\"[Title/Abstract] AND \"knee\"[Title/Abstract]"}}'
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/esearch.fcgi?db=pubmed&retmax=10&retmode=json&sort=relevance&term=%22jasmonic+acid%22%5Btiab%5D&tool=webacro
  response:
    body:
      string: '{"header": {"type": "esearch", "version": "0.3"}, "esearchresult":
        {"count": "2", "idlist": ["4", "5"], "translationset": [], "querytranslation":
        "\"jasmonic acid\"[Title/Abstract]"}}'
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/esearch.fcgi?db=pubmed&retmax=10&retmode=json&sort=relevance&term=%22juvenile+arthritis%22%5Btiab%5D&tool=webacro
  response:
    body:
      string: '{"header": {"type": "esearch", "version": "0.3"}, "esearchresult":
        {"count": "7", "idlist": ["1", "2", "3", "13", "14", "15", "16"], "translationset":
        [], "querytranslation": "\"juvenile arthritis\"[Title/Abstract]"}}'
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/efetch.fcgi?db=pubmed&id=4%2C5&retmode=xml&tool=webacro
  response:
    body:
      string: <?xml version="1.0"?><PubmedArticleSet><PubmedArticle><MedlineCitation><PMID>4</PMID><Article><ArticleTitle>Wounded
        leaves</ArticleTitle><Abstract><AbstractText>Jasmonic acid (JA) builds up
        in a leaf within minutes of an insect bite.</AbstractText></Abstract></Article></MedlineCitation></PubmedArticle><PubmedArticle><MedlineCitation><PMID>5</PMID><Article><ArticleTitle>Spraying
        jasmonic acid on a leaf slowed growth, as JA does in the root.</ArticleTitle></Article></MedlineCitation></PubmedArticle></PubmedArticleSet>
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://localhost/efetch.fcgi?db=pubmed&id=1%2C2%2C3%2C13%2C14%2C15%2C16&retmode=xml&tool=webacro
  response:
    body:
      string: <?xml version="1.0"?><PubmedArticleSet><PubmedArticle><MedlineCitation><PMID>1</PMID><Article><ArticleTitle>Swollen
        joints</ArticleTitle><Abstract><AbstractText>Juvenile arthritis (JA) often
        begins in one <i>knee</i>, and JA may later spread.</AbstractText></Abstract></Article></MedlineCitation></PubmedArticle><PubmedArticle><MedlineCitation><PMID>2</PMID><Article><ArticleTitle>Children
        with juvenile arthritis had less knee pain after swimming twice a week.</ArticleTitle></Article></MedlineCitation></PubmedArticle><PubmedArticle><MedlineCitation><PMID>3</PMID><Article><ArticleTitle>A
        registry of JA lists knee, wrist and ankle findings in juvenile arthritis.</ArticleTitle></Article></MedlineCitation></PubmedArticle><PubmedArticle><MedlineCitation><PMID>13</PMID><Article><ArticleTitle>JA
        pad pad pad pad pad pad pad pad pad pad pad pad pad pad pad pad juvenile arthritis</ArticleTitle></Article></MedlineCitation></PubmedArticle><PubmedArticle><MedlineCitation><PMID>14</PMID><Article><ArticleTitle>JA
        pad pad pad pad pad pad pad pad pad pad pad pad pad pad pad pad pad juvenile
        arthritis</ArticleTitle></Article></MedlineCitation></PubmedArticle><PubmedArticle><MedlineCitation><PMID>15</PMID><Article><ArticleTitle>juvenile
        arthritis pad pad pad pad pad pad pad pad pad pad pad pad pad pad pad pad
        JA knee</ArticleTitle></Article></MedlineCitation></PubmedArticle><PubmedArticle><MedlineCitation><PMID>16</PMID><Article><ArticleTitle>juvenile
        arthritis pad pad pad pad pad pad pad pad pad pad pad pad pad pad pad pad
        pad JA</ArticleTitle></Article></MedlineCitation></PubmedArticle></PubmedArticleSet>
    headers: {}
    status:
      code: 200
      message: OK
version: 1
