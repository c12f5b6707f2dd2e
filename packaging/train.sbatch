#!/bin/sh
# Trains on a GPU with the cluster build: sbatch packaging/train.sbatch SCAN.npy VOXEL_UM MODEL
# Submitted again after the time limit, it goes on from its checkpoint.
#SBATCH --job-name=arenite-train
#SBATCH --gpus=1
#SBATCH --cpus-per-task=8
#SBATCH --mem=16G
#SBATCH --time=00:30:00
resume=
[ -e "$3.checkpoint" ] && resume=--resume
exec build/cluster/bin/arenite-cli train "$1" --pore 1 --voxel-um "$2" --out "$3" \
    --device cuda --minutes 20 $resume
