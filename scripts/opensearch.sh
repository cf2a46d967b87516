#!/usr/bin/env bash
# Starts or stops a one-node OpenSearch on loopback, with no authentication.
# `start` prints its address. The first start installs it from conda-forge with micromamba.
#
#   WEBACRO_OPENSEARCH_HOME  holds the program (env/) and its indexes and logs (run/)
#   WEBACRO_OPENSEARCH_PORT  default 19200
set -euo pipefail

version=3.5.0
port=${WEBACRO_OPENSEARCH_PORT:-19200}
url=http://127.0.0.1:$port
as_server=()
if [ "$(id -u)" = 0 ]; then
    # OpenSearch refuses to run as root, and `nobody` cannot see into root's home.
    default_home=/var/cache/webacro-opensearch
    as_server=(setpriv --reuid=nobody --regid="$(id -g nobody)" --clear-groups)
else
    default_home=${XDG_CACHE_HOME:-$HOME/.cache}/webacro-opensearch
fi
home=${WEBACRO_OPENSEARCH_HOME:-$default_home}
case $home in /*) ;; *) home=$PWD/$home ;; esac
env=$home/env
run=$home/run

fail() {
    echo "opensearch.sh: $*" >&2
    exit 1
}

listening() {
    (exec 3<>"/dev/tcp/127.0.0.1/$port") 2>/dev/null
}

# The id in a stale file may since have gone to another process.
running() {
    [ -f "$home/pid" ] && [[ $(ps -ww -o args= -p "$(cat "$home/pid")") == *"$run"* ]]
}

install() {
    [ -x "$env/bin/opensearch" ] && return
    command -v micromamba >/dev/null || fail "micromamba is needed to install OpenSearch"
    micromamba create -q -y -p "$env" --override-channels -c conda-forge "opensearch=$version" >&2
}

configure() {
    local stock=$env/libexec/opensearch
    mkdir -p "$run"/{config,data,logs,tmp} "$stock/plugins"
    cp -R "$stock/config/." "$run/config"
    sed "s#logs/#$run/logs/#; s#HeapDumpPath=data#HeapDumpPath=$run/data#" \
        "$stock/config/jvm.options" >"$run/config/jvm.options"
    cat >"$run/config/opensearch.yml" <<END
discovery.type: single-node
network.host: 127.0.0.1
http.port: $port
transport.port: 0
path.data: $run/data
path.logs: $run/logs
cluster.routing.allocation.disk.threshold_enabled: false
END
    if [ ${#as_server[@]} -gt 0 ]; then
        chown -R nobody "$run"
        "${as_server[@]}" test -x "$env/bin/opensearch" ||
            fail "the user nobody cannot reach $home: set WEBACRO_OPENSEARCH_HOME"
    fi
}

launch() {
    listening && fail "port $port is in use: set WEBACRO_OPENSEARCH_PORT"
    mkdir -p "$home"
    install
    configure
    cd "$run"
    OPENSEARCH_JAVA_HOME=$env/lib/jvm OPENSEARCH_PATH_CONF=$run/config OPENSEARCH_TMPDIR=$run/tmp \
        OPENSEARCH_JAVA_OPTS=${OPENSEARCH_JAVA_OPTS:--Xms1g -Xmx1g} \
        nohup ${as_server[@]+"${as_server[@]}"} "$env/bin/opensearch" -Epath.logs="$run/logs" \
        </dev/null >"$home/console.log" 2>&1 &
    echo $! >"$home/pid"
}

start() {
    running || launch
    for _ in $(seq 240); do
        if curl -fs --noproxy '*' -o /dev/null \
            "$url/_cluster/health?wait_for_status=yellow&timeout=1s"; then
            echo "$url"
            return
        fi
        sleep 0.5
        running || fail "the server stopped: see $home/console.log"
    done
    fail "no answer at $url: see $home/console.log"
}

stop() {
    if running; then
        kill "$(cat "$home/pid")"
        for _ in $(seq 120); do
            running || break
            sleep 0.5
        done
        running && fail "process $(cat "$home/pid") is still running"
    fi
    rm -f "$home/pid"
}

umask 022
case ${1:-} in
    start | stop) "$1" ;;
    *) fail "usage: scripts/opensearch.sh start|stop" ;;
esac
