add_library(arenite_generator STATIC
    device.cpp device_check.cpp model.cpp networks.cpp safetensors.cpp
    optimiser.cpp train.cpp training_set.cpp
    far_logits.cpp
    finish.cpp generate.cpp round_trip.cpp threshold.cpp
    compact/calibration.cpp compact/objectives.cpp compact/sampler.cpp compact/steering.cpp
    compact/tiles.cpp compact/token_grid.cpp compact/tokenizer.cpp compact/transformer.cpp
    paper/networks.cpp paper/objectives.cpp paper/transformer.cpp paper/vqvae.cpp)
target_link_libraries(arenite_generator PUBLIC arenite_base PRIVATE torch)
if(TARGET torch::cudart)
    target_link_libraries(arenite_generator PRIVATE torch::cudart)
    set_source_files_properties(device.cpp PROPERTIES COMPILE_DEFINITIONS ARENITE_CUDA)
endif()
