arenite_library(well)
target_link_libraries(arenite_well PUBLIC arenite_base PRIVATE Eigen3::Eigen)
