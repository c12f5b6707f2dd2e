arenite_library(morphology)
target_link_libraries(arenite_morphology PUBLIC arenite_base TBB::tbb PRIVATE Eigen3::Eigen)
