# Four cards on one machine, each holding a quarter of the model. We have not run this.
# For other hardware, copy it, change the counts, and name the copy under `launch` in your recipe.
compute_environment: LOCAL_MACHINE
distributed_type: FSDP
mixed_precision: bf16
num_machines: 1
num_processes: 4
machine_rank: 0
fsdp_config:
  fsdp_version: 2
  fsdp_auto_wrap_policy: TRANSFORMER_BASED_WRAP
  fsdp_reshard_after_forward: true
  fsdp_cpu_ram_efficient_loading: true
  fsdp_offload_params: false
  # One whole set of weights, which the next stage can load without FSDP.
  fsdp_state_dict_type: FULL_STATE_DICT
