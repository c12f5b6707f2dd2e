arenite_library(base)
target_include_directories(arenite_base PUBLIC ${PROJECT_SOURCE_DIR}/core)
target_include_directories(arenite_base SYSTEM PRIVATE ${JSON_INCLUDE_DIR})
target_link_libraries(arenite_base PUBLIC arenite_common PRIVATE ${CMAKE_DL_LIBS})
set_source_files_properties(installation.cpp PROPERTIES
    COMPILE_DEFINITIONS ARENITE_VERSION="${PROJECT_VERSION}")
