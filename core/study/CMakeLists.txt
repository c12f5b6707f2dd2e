arenite_library(study JOINED)
target_link_libraries(arenite_study PUBLIC
    arenite_flow arenite_generator arenite_io arenite_morphology arenite_well
    PRIVATE Eigen3::Eigen)

# A study keeps its realisations under a hash of the code that made them.
file(GLOB_RECURSE deciding_sources CONFIGURE_DEPENDS
    ../base/* ../flow/* ../generator/* ../morphology/* ../well/porosity_field.* rock/*
    well/realisations.*)
list(JOIN deciding_sources "\n" listed)
file(CONFIGURE OUTPUT deciding_sources.txt CONTENT "${listed}\n" @ONLY)
add_custom_command(OUTPUT code_fingerprint.cpp
    COMMAND ${CMAKE_COMMAND} -DLIST=deciding_sources.txt -DLIBRARIES=${Torch_VERSION}
        -DOUTPUT=code_fingerprint.cpp -P ${PROJECT_SOURCE_DIR}/cmake/hash_sources.cmake
    DEPENDS ${deciding_sources} ${CMAKE_CURRENT_BINARY_DIR}/deciding_sources.txt)
# In a library of its own, as a target with a generated source waits for all that it links.
add_library(arenite_code_fingerprint STATIC code_fingerprint.cpp)
target_link_libraries(arenite_study PRIVATE arenite_code_fingerprint)
