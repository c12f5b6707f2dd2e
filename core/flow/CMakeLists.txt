add_library(arenite_flow STATIC
    conduction.cpp cross_section.cpp displacement.cpp drainage.cpp extraction.cpp network_flow.cpp
    pore_index.cpp throat_surfaces.cpp watershed.cpp)
target_link_libraries(arenite_flow PUBLIC arenite_base PRIVATE arenite_morphology Eigen3::Eigen)
