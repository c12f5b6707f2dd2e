add_library(arenite_generator STATIC
    device.cpp device_check.cpp generate.cpp model.cpp networks.cpp objectives.cpp optimiser.cpp safetensors.cpp
    sampler.cpp threshold.cpp token_grid.cpp tokenizer.cpp train.cpp training_set.cpp
    transformer.cpp)
target_link_libraries(arenite_generator PUBLIC arenite_base PRIVATE torch)
