# LibTorch's headers are so large that precompiling them pays only if each source is read alone.
if(ARENITE_JOIN_SOURCES)
    arenite_library(networks SHARED JOINED)
else()
    arenite_library(networks SHARED HEADERS <torch/nn/module.h>)
endif()
set_target_properties(arenite_networks PROPERTIES
    UNITY_BUILD_BATCH_SIZE 8 LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/arenite)
target_link_libraries(arenite_networks PRIVATE arenite_generator torch)
if(TARGET torch::cudart)
    target_link_libraries(arenite_networks PRIVATE torch::cudart)
    set_source_files_properties(gpus.cpp PROPERTIES COMPILE_DEFINITIONS ARENITE_CUDA)
endif()
