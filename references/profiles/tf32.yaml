# With `products`, the estimate of a matrix product or a convolution gains half a step of that type for each factor that
# the type cannot hold. A class's factor of 2 then admits factors that are truncated. Sums stay in float32.
format: 1
name: tf32
version: 1
summary: What a sound device meets that rounds the factors of float32 matrix products and convolutions to 11 bits.
extends: default
narrow:
  products: tf32
