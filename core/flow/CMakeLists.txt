arenite_library(flow)
target_link_libraries(arenite_flow PUBLIC arenite_base arenite_morphology PRIVATE Eigen3::Eigen)
