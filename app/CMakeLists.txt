add_compile_options("${light_optimisation}")

add_executable(arenite-cli cli/command.cpp cli/console.cpp cli/main.cpp)
target_include_directories(arenite-cli PRIVATE ${PROJECT_SOURCE_DIR})
target_include_directories(arenite-cli SYSTEM PRIVATE ${CLI11_INCLUDE_DIR})
target_link_libraries(arenite-cli PRIVATE arenite_operations)
add_dependencies(arenite-cli arenite_networks)

if(ARENITE_CLUSTER)
    target_sources(arenite-cli PRIVATE
        cli/commands/doctor.cpp cli/commands/generate.cpp cli/commands/train.cpp)
    return()
endif()

file(GLOB commands CONFIGURE_DEPENDS cli/commands/*.cpp)
target_sources(arenite-cli PRIVATE ${commands})
target_precompile_headers(arenite-cli REUSE_FROM arenite_operations)
set_target_properties(arenite-cli PROPERTIES UNITY_BUILD ${ARENITE_JOIN_SOURCES})

add_executable(arenite window/main.cpp)
target_link_libraries(arenite PRIVATE arenite_ui)
add_dependencies(arenite arenite_networks)
