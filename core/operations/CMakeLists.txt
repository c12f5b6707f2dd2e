if(ARENITE_CLUSTER)
    arenite_library(operations
        SOURCES check_devices.cpp generate.cpp import_options.cpp input_name.cpp regenerate.cpp train.cpp
            ${PROJECT_SOURCE_DIR}/app/cli/cluster_files.cpp)
    target_compile_definitions(arenite_operations PUBLIC ARENITE_CLUSTER)
    target_link_libraries(arenite_operations PUBLIC arenite_generator)
else()
    arenite_library(operations JOINED HEADERS <string>)
    target_compile_options(arenite_operations PRIVATE "${light_optimisation}")
    optimise_fully(export_fluids.cpp preview_scan.cpp segment_scan.cpp validate.cpp)
    target_link_libraries(arenite_operations PUBLIC arenite_project)
endif()
