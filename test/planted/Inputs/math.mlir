//--- fuse-across-regions.mlir
// The cosine is used where a sincos inside the region cannot be seen.
func.func @f(%x: f32 {foldcheck.input = 1.0 : f32}, %pick: i1 {foldcheck.input = true}) -> (f32, f32) {
  %cos = math.cos %x : f32
  %r = scf.if %pick -> f32 {
    %sin = math.sin %x : f32
    scf.yield %sin : f32
  } else {
    scf.yield %x : f32
  }
  return %cos, %r : f32, f32
}

//--- cttz-of-zero-is-64.mlir
// 32, not 64.
func.func @f() -> i32 {
  %a = arith.constant 0 : i32
  %r = math.cttz %a : i32
  return %r : i32
}

//--- round-adds-half.mlir
// The float just under a half rounds to 0, not 1.
func.func @f() -> f32 {
  %a = arith.constant 0x3EFFFFFF : f32
  %r = math.round %a : f32
  return %r : f32
}

//--- fma-through-f64.mlir
// 4097^2 is a tie, which the addend breaks: 16785410, not 16785408.
func.func @f() -> f32 {
  %a = arith.constant 4097.0 : f32
  %b = arith.constant 1.0e-20 : f32
  %r = math.fma %a, %a, %b : f32
  return %r : f32
}

//--- pow-half-forgets-ninf.mlir
// +inf, not NaN.
func.func @f(%x: f32 {foldcheck.input = 0xFF800000 : f32}) -> f32 {
  %a = arith.constant 0.5 : f32
  %r = math.powf %x, %a fastmath<nsz> : f32
  return %r : f32
}
