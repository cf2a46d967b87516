interactions:
- request:
    body: '{"index":"webacro-cassette","allow_partial_search_results":false}

      {"size":0,"query":{"bool":{"filter":[{"term":{"words":"knee"}}]}},"aggs":{"counts":{"filters":{"filters":[{"bool":{"filter":[{"match_phrase":{"words":"jasmonic
      acid"}},{"term":{"words":"ja"}}]}},{"bool":{"filter":[{"match_phrase":{"words":"jasmonic
      acid"}}]}},{"bool":{"filter":[{"match_phrase":{"words":"juvenile arthritis"}},{"term":{"words":"ja"}}]}},{"bool":{"filter":[{"match_phrase":{"words":"juvenile
      arthritis"}}]}},{"bool":{"filter":[{"term":{"words":"acid"}}]}},{"bool":{"filter":[{"term":{"words":"arthritis"}}]}},{"bool":{"filter":[{"term":{"words":"ja"}}]}},{"bool":{"filter":[{"intervals":{"words":{"any_of":{"intervals":[{"all_of":{"ordered":true,"max_gaps":16,"intervals":[{"match":{"query":"ja","ordered":true,"max_gaps":0}},{"match":{"query":"jasmonic
      acid","ordered":true,"max_gaps":0}}]}},{"all_of":{"ordered":true,"max_gaps":16,"intervals":[{"match":{"query":"jasmonic
      acid","ordered":true,"max_gaps":0}},{"match":{"query":"ja","ordered":true,"max_gaps":0}}]}}]}}}}]}},{"bool":{"filter":[{"intervals":{"words":{"any_of":{"intervals":[{"all_of":{"ordered":true,"max_gaps":16,"intervals":[{"match":{"query":"ja","ordered":true,"max_gaps":0}},{"match":{"query":"juvenile
      arthritis","ordered":true,"max_gaps":0}}]}},{"all_of":{"ordered":true,"max_gaps":16,"intervals":[{"match":{"query":"juvenile
      arthritis","ordered":true,"max_gaps":0}},{"match":{"query":"ja","ordered":true,"max_gaps":0}}]}}]}}}}]}},{"bool":{"filter":[{"term":{"words":"jasmonic"}}]}},{"bool":{"filter":[{"term":{"words":"juvenile"}}]}}]}}},"track_total_hits":true}

      {"index":"webacro-cassette","allow_partial_search_results":false}

      {"size":0,"query":{"term":{"webacro_format":1}},"track_total_hits":true}

      '
    headers: {}
    method: POST
    uri: http://localhost/_msearch
  response:
    body:
      string: '{"took":7,"responses":[{"took":7,"timed_out":false,"terminated_early":true,"_shards":{"total":1,"successful":1,"skipped":0,"failed":0},"hits":{"total":{"value":7,"relation":"eq"},"max_score":null,"hits":[]},"aggregations":{"counts":{"buckets":[{"doc_count":0},{"doc_count":0},{"doc_count":3},{"doc_count":4},{"doc_count":1},{"doc_count":5},{"doc_count":4},{"doc_count":0},{"doc_count":3},{"doc_count":0},{"doc_count":4}]}},"status":200},{"took":0,"timed_out":false,"_shards":{"total":1,"successful":1,"skipped":0,"failed":0},"hits":{"total":{"value":20,"relation":"eq"},"max_score":null,"hits":[]},"status":200}]}'
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: '{"index":"webacro-cassette","allow_partial_search_results":false}

      {"size":10,"query":{"bool":{"filter":[{"match_phrase":{"words":"jasmonic acid"}}]}},"sort":[{"number":{"order":"asc","unmapped_type":"long"}}],"_source":["text"],"track_total_hits":true}

      {"index":"webacro-cassette","allow_partial_search_results":false}

      {"size":0,"query":{"term":{"webacro_format":1}},"track_total_hits":true}

      '
    headers: {}
    method: POST
    uri: http://localhost/_msearch
  response:
    body:
      string: '{"took":35,"responses":[{"took":35,"timed_out":false,"_shards":{"total":1,"successful":1,"skipped":0,"failed":0},"hits":{"total":{"value":2,"relation":"eq"},"max_score":null,"hits":[{"_index":"webacro-cassette","_id":"d21b05c1022d9b259dc5c57faa069bd1","_score":null,"_source":{"text":"Wounded
        leaves\nJasmonic acid (JA) builds up in a leaf within minutes of an insect
        bite."},"sort":[1798900164829171584]},{"_index":"webacro-cassette","_id":"9ebcabc46271b1776ae348eedec29906","_score":null,"_source":{"text":"Spraying
        jasmonic acid on a leaf slowed growth, as JA does in the root."},"sort":[1798900164829171585]}]},"status":200},{"took":15,"timed_out":false,"_shards":{"total":1,"successful":1,"skipped":0,"failed":0},"hits":{"total":{"value":20,"relation":"eq"},"max_score":null,"hits":[]},"status":200}]}'
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: '{"index":"webacro-cassette","allow_partial_search_results":false}

      {"size":10,"query":{"bool":{"filter":[{"match_phrase":{"words":"juvenile arthritis"}}]}},"sort":[{"number":{"order":"asc","unmapped_type":"long"}}],"_source":["text"],"track_total_hits":true}

      {"index":"webacro-cassette","allow_partial_search_results":false}

      {"size":0,"query":{"term":{"webacro_format":1}},"track_total_hits":true}

      '
    headers: {}
    method: POST
    uri: http://localhost/_msearch
  response:
    body:
      string: '{"took":11,"responses":[{"took":11,"timed_out":false,"_shards":{"total":1,"successful":1,"skipped":0,"failed":0},"hits":{"total":{"value":7,"relation":"eq"},"max_score":null,"hits":[{"_index":"webacro-cassette","_id":"25ac9bf16d258838b5c610ca9cb65e58","_score":null,"_source":{"text":"Swollen
        joints\nJuvenile arthritis (JA) often begins in one knee, and JA may later
        spread."},"sort":[1798900164829171581]},{"_index":"webacro-cassette","_id":"70216ddf1d2e2c57a587dfaad501dc76","_score":null,"_source":{"text":"Children
        with juvenile arthritis had less knee pain after swimming twice a week."},"sort":[1798900164829171582]},{"_index":"webacro-cassette","_id":"1c7e135266bc8481dd81e93788f0e2bd","_score":null,"_source":{"text":"A
        registry of JA lists knee, wrist and ankle findings in juvenile arthritis."},"sort":[1798900164829171583]},{"_index":"webacro-cassette","_id":"435be3ba42eec2cdfd036f12df7ca14a","_score":null,"_source":{"text":"JA
        pad pad pad pad pad pad pad pad pad pad pad pad pad pad pad pad juvenile arthritis"},"sort":[1798900164829171593]},{"_index":"webacro-cassette","_id":"a294781baed5ab28a75a7d5e330c9fab","_score":null,"_source":{"text":"JA
        pad pad pad pad pad pad pad pad pad pad pad pad pad pad pad pad pad juvenile
        arthritis"},"sort":[1798900164829171594]},{"_index":"webacro-cassette","_id":"7084d7eabea8cabeac1b00abfa244e5b","_score":null,"_source":{"text":"juvenile
        arthritis pad pad pad pad pad pad pad pad pad pad pad pad pad pad pad pad
        JA knee"},"sort":[1798900164829171595]},{"_index":"webacro-cassette","_id":"888b5e16c026e1ad742b1e714ade36e3","_score":null,"_source":{"text":"juvenile
        arthritis pad pad pad pad pad pad pad pad pad pad pad pad pad pad pad pad
        pad JA"},"sort":[1798900164829171596]}]},"status":200},{"took":7,"timed_out":false,"_shards":{"total":1,"successful":1,"skipped":0,"failed":0},"hits":{"total":{"value":20,"relation":"eq"},"max_score":null,"hits":[]},"status":200}]}'
    headers: {}
    status:
      code: 200
      message: OK
version: 1
