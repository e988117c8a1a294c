// foldcheck-case: 1
// pipeline: func.func(stablehlo-target-independent-optimization)
// unregistered: true
// signature: stablehlo.compare-quant-crash
// cause: pass:stablehlo-target-independent-optimization
// condition: breaks down on stablehlo.compare, i1 or i4 or i8 or i16 or i32 or i64 or quant or unsigned operands, an i1 result and constants alone
// verdict: crash
// scope: spec
// headline: crash on stablehlo.compare (!quant.uniform<i8:f32, 5.000000e-01:3>, !quant.uniform<i8:f32, 5.000000e-01:3>) -> i1
// detail:   cause     the tool was killed by signal 6 (Aborted): LLVM ERROR: invalid integer comparison
func.func @f() -> tensor<1x1x2x72xi1> {
  %0 = "stablehlo.constant"() <{value = dense<"0x010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010101010136"> : tensor<1x1x2x72xi8>}> : () -> tensor<1x1x2x72x!quant.uniform<i8:f32, 5.000000e-01:3>>
  %1 = "stablehlo.constant"() <{value = dense<"0x02A5A37F018080E007FFFFFF7F027D027F007F7F7F2BFA7F0000017D000000027A867A01007F027F8900FF01FFFF0107010103020707F80705FB8302FF000101010080BFBC10FE027E00577F818580FF000300265980000206EBEBEBED136C6C030EC87F89060EF90421A4DCDB10093FF810A8FF0107010B76807F023F0D0001FEFF807F01010103767F89C50201FF01"> : tensor<1x1x2x72xi8>}> : () -> tensor<1x1x2x72x!quant.uniform<i8:f32, 5.000000e-01:3>>
  %2 = "stablehlo.compare"(%0, %1) <{compare_type = #stablehlo<comparison_type FLOAT>, comparison_direction = #stablehlo<comparison_direction GE>}> : (tensor<1x1x2x72x!quant.uniform<i8:f32, 5.000000e-01:3>>, tensor<1x1x2x72x!quant.uniform<i8:f32, 5.000000e-01:3>>) -> tensor<1x1x2x72xi1>
  return %2 : tensor<1x1x2x72xi1>
}
