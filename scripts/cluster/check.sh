#!/usr/bin/env bash
# Runs both cluster scripts for real, with one shard failing at first and then with another command in
# the same folder, and compares their results with a single run's. Three shards need two job arrays here.
# It starts a one-node Slurm of its own on the loopback address.
# Needs root, a release build, and Debian's slurm-wlm, munge and parallel.
set -euo pipefail
here=$(realpath "$(dirname "$0")")
program=$(realpath "${BOXSCORE:-$here/../../target/release/boxscore}")
work=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null; wait; rm -rf "$work"' EXIT
cd "$work"
chmod 755 .

export SLURM_CONF=$work/slurm.conf
cat >slurm.conf <<CONF
ClusterName=check
SlurmctldHost=$(hostname -s)(127.0.0.1)
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
AuthInfo=socket=$work/munge.socket
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
SelectType=select/cons_tres
MpiDefault=none
MaxArraySize=3
StateSaveLocation=$work/state
SlurmdSpoolDir=$work/spool
SlurmctldPidFile=$work/slurmctld.pid
SlurmdPidFile=$work/slurmd.pid
SlurmdParameters=config_overrides
NodeName=node NodeHostname=localhost NodeAddr=127.0.0.1 CPUs=2 State=UNKNOWN
PartitionName=all Nodes=node Default=YES State=UP
CONF
mungekey --keyfile "$work/munge.key"
munged --foreground --force --key-file "$work/munge.key" --socket "$work/munge.socket" \
    --pid-file "$work/munge.pid" --seed-file "$work/munge.seed" 2>munged.log &
sleep 1
slurmctld -D >slurmctld.log 2>&1 &
slurmd -D -N node >slurmd.log 2>&1 &
for _ in $(seq 30); do sinfo -h -o %t 2>/dev/null | grep -qx idle && break; sleep 1; done
sinfo -h -o %t | grep -qx idle || { cat ./*.log; exit 1; }

cat >flaky <<FLAKY
#!/usr/bin/env bash
echo "\$*" >>"$work/calls"
if [[ \$* == *"--shard 2/3"* ]] && mkdir "$work/failed" 2>/dev/null; then exit 1; fi
exec "$program" "\$@"
FLAKY
chmod +x flaky

check() {
    local script=$1
    shift
    rm -rf whole failed calls
    "$program" "$@" --out whole --quiet >/dev/null
    if BOXSCORE=$work/flaky "$here/$script" 3 parts "$@" >/dev/null 2>&1; then
        echo "$script did not notice a failed shard" && exit 1
    fi
    BOXSCORE=$work/flaky "$here/$script" 3 parts "$@" >/dev/null
    [ "$(grep -c -- --shard calls)" = 4 ]
    for file in whole/*; do cmp "$file" "parts/${file#whole/}"; done
    echo "$script $*: the failed shard alone ran again, and the bytes equal a single run's"
}
check parallel.sh season --seasons 20 --seed 1
check parallel.sh season --seasons 20 --seed 2 --html --xlsx
check slurm.sh season --seasons 20 --seed 1 --html --xlsx
check parallel.sh season 2026 --seasons 20 --seed 1 --player-odds --chance "Judge HR>=50" --html
check slurm.sh season 2026 --seasons 20 --seed 2 --player-odds --chance "Judge HR>=50" --html
check slurm.sh compare --team MIL --variant bunt=never,steal=often --seasons 10 --seed 1
