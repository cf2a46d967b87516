interactions:
- request:
    body: '{"index":"webacro-cassette","allow_partial_search_results":false}

      {"size":0,"query":{"term":{"words":"knee"}},"aggs":{"counts":{"filters":{"filters":[{"term":{"words":"acid"}},{"term":{"words":"arthritis"}},{"term":{"words":"jasmonic"}},{"term":{"words":"juvenile"}},{"term":{"words":"ja"}}]}}},"track_total_hits":true}

      {"index":"webacro-cassette","allow_partial_search_results":false}

      {"size":0,"query":{"bool":{"filter":[{"match_phrase":{"words":"jasmonic acid"}},{"term":{"words":"knee"}}]}},"aggs":{"counts":{"filters":{"filters":[{"intervals":{"words":{"all_of":{"max_gaps":16,"intervals":[{"match":{"query":"ja","ordered":true,"max_gaps":0}},{"match":{"query":"jasmonic
      acid","ordered":true,"max_gaps":0}}]}}}},{"bool":{"filter":[]}},{"term":{"words":"ja"}}]}}},"track_total_hits":true}

      {"index":"webacro-cassette","allow_partial_search_results":false}

      {"size":0,"query":{"bool":{"filter":[{"match_phrase":{"words":"juvenile arthritis"}},{"term":{"words":"knee"}}]}},"aggs":{"counts":{"filters":{"filters":[{"intervals":{"words":{"all_of":{"max_gaps":16,"intervals":[{"match":{"query":"ja","ordered":true,"max_gaps":0}},{"match":{"query":"juvenile
      arthritis","ordered":true,"max_gaps":0}}]}}}},{"bool":{"filter":[]}},{"term":{"words":"ja"}}]}}},"track_total_hits":true}

      {"index":"webacro-cassette","allow_partial_search_results":false}

      {"size":0,"query":{"term":{"webacro_format":1}},"track_total_hits":true}

      '
    headers: {}
    method: POST
    uri: http://localhost/_msearch
  response:
    body:
      string: '{"took":7,"responses":[{"took":6,"timed_out":false,"terminated_early":true,"_shards":{"total":1,"successful":1,"skipped":0,"failed":0},"hits":{"total":{"value":7,"relation":"eq"},"max_score":null,"hits":[]},"aggregations":{"counts":{"buckets":[{"doc_count":1},{"doc_count":5},{"doc_count":0},{"doc_count":4},{"doc_count":4}]}},"status":200},{"took":0,"timed_out":false,"_shards":{"total":1,"successful":1,"skipped":0,"failed":0},"hits":{"total":{"value":0,"relation":"eq"},"max_score":null,"hits":[]},"aggregations":{"counts":{"meta":{},"buckets":[{"doc_count":0},{"doc_count":0},{"doc_count":0}]}},"status":200},{"took":2,"timed_out":false,"_shards":{"total":1,"successful":1,"skipped":0,"failed":0},"hits":{"total":{"value":4,"relation":"eq"},"max_score":null,"hits":[]},"aggregations":{"counts":{"meta":{},"buckets":[{"doc_count":3},{"doc_count":4},{"doc_count":3}]}},"status":200},{"took":2,"timed_out":false,"_shards":{"total":1,"successful":1,"skipped":0,"failed":0},"hits":{"total":{"value":20,"relation":"eq"},"max_score":null,"hits":[]},"status":200}]}'
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: '{"index":"webacro-cassette","allow_partial_search_results":false}

      {"size":10,"query":{"match_phrase":{"words":"jasmonic acid"}},"sort":[{"number":{"order":"asc","unmapped_type":"long"}}],"_source":["text"],"track_total_hits":true}

      {"index":"webacro-cassette","allow_partial_search_results":false}

      {"size":0,"query":{"term":{"webacro_format":1}},"track_total_hits":true}

      '
    headers: {}
    method: POST
    uri: http://localhost/_msearch
  response:
    body:
      string: '{"took":12,"responses":[{"took":12,"timed_out":false,"_shards":{"total":1,"successful":1,"skipped":0,"failed":0},"hits":{"total":{"value":2,"relation":"eq"},"max_score":null,"hits":[{"_index":"webacro-cassette","_id":"d21b05c1022d9b259dc5c57faa069bd1","_score":null,"_source":{"text":"Wounded
        leaves\nJasmonic acid (JA) builds up in a leaf within minutes of an insect
        bite."},"sort":[1798901399356559639]},{"_index":"webacro-cassette","_id":"9ebcabc46271b1776ae348eedec29906","_score":null,"_source":{"text":"Spraying
        jasmonic acid on a leaf slowed growth, as JA does in the root."},"sort":[1798901399356559640]}]},"status":200},{"took":5,"timed_out":false,"_shards":{"total":1,"successful":1,"skipped":0,"failed":0},"hits":{"total":{"value":20,"relation":"eq"},"max_score":null,"hits":[]},"status":200}]}'
    headers: {}
    status:
      code: 200
      message: OK
- request:
    body: '{"index":"webacro-cassette","allow_partial_search_results":false}

      {"size":10,"query":{"match_phrase":{"words":"juvenile arthritis"}},"sort":[{"number":{"order":"asc","unmapped_type":"long"}}],"_source":["text"],"track_total_hits":true}

      {"index":"webacro-cassette","allow_partial_search_results":false}

      {"size":0,"query":{"term":{"webacro_format":1}},"track_total_hits":true}

      '
    headers: {}
    method: POST
    uri: http://localhost/_msearch
  response:
    body:
      string: '{"took":10,"responses":[{"took":10,"timed_out":false,"_shards":{"total":1,"successful":1,"skipped":0,"failed":0},"hits":{"total":{"value":7,"relation":"eq"},"max_score":null,"hits":[{"_index":"webacro-cassette","_id":"25ac9bf16d258838b5c610ca9cb65e58","_score":null,"_source":{"text":"Swollen
        joints\nJuvenile arthritis (JA) often begins in one knee, and JA may later
        spread."},"sort":[1798901399356559636]},{"_index":"webacro-cassette","_id":"70216ddf1d2e2c57a587dfaad501dc76","_score":null,"_source":{"text":"Children
        with juvenile arthritis had less knee pain after swimming twice a week."},"sort":[1798901399356559637]},{"_index":"webacro-cassette","_id":"1c7e135266bc8481dd81e93788f0e2bd","_score":null,"_source":{"text":"A
        registry of JA lists knee, wrist and ankle findings in juvenile arthritis."},"sort":[1798901399356559638]},{"_index":"webacro-cassette","_id":"435be3ba42eec2cdfd036f12df7ca14a","_score":null,"_source":{"text":"JA
        pad pad pad pad pad pad pad pad pad pad pad pad pad pad pad pad juvenile arthritis"},"sort":[1798901399356559648]},{"_index":"webacro-cassette","_id":"a294781baed5ab28a75a7d5e330c9fab","_score":null,"_source":{"text":"JA
        pad pad pad pad pad pad pad pad pad pad pad pad pad pad pad pad pad juvenile
        arthritis"},"sort":[1798901399356559649]},{"_index":"webacro-cassette","_id":"7084d7eabea8cabeac1b00abfa244e5b","_score":null,"_source":{"text":"juvenile
        arthritis pad pad pad pad pad pad pad pad pad pad pad pad pad pad pad pad
        JA knee"},"sort":[1798901399356559650]},{"_index":"webacro-cassette","_id":"888b5e16c026e1ad742b1e714ade36e3","_score":null,"_source":{"text":"juvenile
        arthritis pad pad pad pad pad pad pad pad pad pad pad pad pad pad pad pad
        pad JA"},"sort":[1798901399356559651]}]},"status":200},{"took":10,"timed_out":false,"_shards":{"total":1,"successful":1,"skipped":0,"failed":0},"hits":{"total":{"value":20,"relation":"eq"},"max_score":null,"hits":[]},"status":200}]}'
    headers: {}
    status:
      code: 200
      message: OK
version: 1
