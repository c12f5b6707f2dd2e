add_library(arenite_base STATIC
    curves.cpp files.cpp grid.cpp installation.cpp json.cpp lattice.cpp limits.cpp npy.cpp scan.cpp
    cell_statistics.cpp raw.cpp slab_sink.cpp words.cpp)
target_include_directories(arenite_base PUBLIC ${PROJECT_SOURCE_DIR}/core)
target_include_directories(arenite_base SYSTEM PUBLIC ${JSON_INCLUDE_DIR})
target_link_libraries(arenite_base PUBLIC Threads::Threads)
set_source_files_properties(installation.cpp PROPERTIES
    COMPILE_DEFINITIONS ARENITE_VERSION="${PROJECT_VERSION}")
