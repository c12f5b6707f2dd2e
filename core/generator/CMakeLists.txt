add_library(arenite_generator STATIC
    device.cpp device_check.cpp model.cpp safetensors.cpp
    networks.cpp token_grid.cpp tokenizer.cpp transformer.cpp
    calibration.cpp objectives.cpp optimiser.cpp train.cpp training_set.cpp
    finish.cpp generate.cpp round_trip.cpp sampler.cpp threshold.cpp)
target_link_libraries(arenite_generator PUBLIC arenite_base PRIVATE torch)
