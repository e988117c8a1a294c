foldcheck_add_lit_suite(sweep)

# Every input of the fold suite's elementwise ops on these types. Each test
# fails on a finding, and when nothing was folded.
function(foldcheck_add_sweep name)
  add_test(NAME sweep.${name}
           COMMAND foldcheck sweep ${ARGN} --out=${CMAKE_CURRENT_BINARY_DIR}/${name})
  set_tests_properties(sweep.${name} PROPERTIES LABELS sweep)
endfunction()

foldcheck_add_sweep(8-bit --types=i1,i4,i8,ui8,f8E4M3FN,f4E2M1FN)
foldcheck_add_sweep(16-bit --types=i16,f16,bf16,f32 --ops=tosa,arith,ttir)
foldcheck_add_sweep(every-form --every-form --types=i1,i3,ui4,f4E2M1FN)
