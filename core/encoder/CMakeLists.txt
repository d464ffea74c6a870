nntc_library(encoder
    banded_fit.cpp banded_source.cpp basis.cpp block_grid.cpp decoder_model.cpp direct_fit.cpp effort.cpp encoder.cpp
    fit_merit.cpp layout_search.cpp loaded_source.cpp memory_check.cpp mip_shares.cpp palette_latent.cpp ranges.cpp
    rounding_noise.cpp schedule.cpp schedule_bands.cpp seed.cpp setting_table.cpp site_solver.cpp solver.cpp
    stored_fit.cpp tap_solver.cpp tap_tables.cpp target.cpp texel_emphasis.cpp tile_choice.cpp worst_spots.cpp)
target_link_libraries(nntc_encoder PUBLIC nntc_material nntc_kernels PRIVATE Eigen3::Eigen)
# Eigen sizes its blocks by the processor's caches, and estimates square roots as each maker's processors do. Both would
# change the bytes from one machine to the next.
target_compile_definitions(nntc_encoder PRIVATE EIGEN_NO_CPUID EIGEN_FAST_MATH=0)
nntc_vectorise(nntc_encoder)
