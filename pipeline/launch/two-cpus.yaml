# Two data-parallel processes, for a recipe with `device: cpu`.
compute_environment: LOCAL_MACHINE
# Accelerate's MULTI_CPU needs MPI. This type starts the processes as FSDP's are started, with torchrun.
distributed_type: MULTI_GPU
mixed_precision: "no"
num_machines: 1
num_processes: 2
# Any free port.
main_process_port: 0
