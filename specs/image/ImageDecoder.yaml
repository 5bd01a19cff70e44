# references/image_streams.py says how each stream is made.
format: 1
op: ImageDecoder
versions: [20]
reference: image_decoder.decode
accuracy: exact
inputs:
  encoded_stream: {made_by: image_streams.png_colour}
vary:
  pixel_format: [RGB, BGR, Grayscale]
enums: {pixel_format: [RGB, BGR, Grayscale]}
scenarios:
  # BMP
  bmp_width_1:
    inputs: {encoded_stream: {made_by: image_streams.bmp_width_1}}
  bmp_width_2:
    inputs: {encoded_stream: {made_by: image_streams.bmp_width_2}}
  bmp_width_7:
    inputs: {encoded_stream: {made_by: image_streams.bmp_width_7}}
    vary: {pixel_format: [BGR]}
  bmp_width_8:
    inputs: {encoded_stream: {made_by: image_streams.bmp_width_8}}
  bmp_top_down:
    inputs: {encoded_stream: {made_by: image_streams.bmp_top_down}}
  bmp_32_bits:
    inputs: {encoded_stream: {made_by: image_streams.bmp_32_bits}}
    vary: {pixel_format: [BGR]}
  bmp_palette_1:
    inputs: {encoded_stream: {made_by: image_streams.bmp_palette_1}}
  bmp_palette_4:
    inputs: {encoded_stream: {made_by: image_streams.bmp_palette_4}}
  bmp_palette_8:
    inputs: {encoded_stream: {made_by: image_streams.bmp_palette_8}}
    vary: {pixel_format: [BGR]}
  bmp_run_lengths:
    inputs: {encoded_stream: {made_by: image_streams.bmp_run_lengths}}

  # PNG
  png_grey:
    inputs: {encoded_stream: {made_by: image_streams.png_grey}}
    vary: {pixel_format: [BGR, Grayscale]}
  png_one_pixel:
    inputs: {encoded_stream: {made_by: image_streams.png_one_pixel}}
  png_wide:
    inputs: {encoded_stream: {made_by: image_streams.png_wide}}
  png_three_rows:
    inputs: {encoded_stream: {made_by: image_streams.png_three_rows}}
  png_interlaced:
    inputs: {encoded_stream: {made_by: image_streams.png_interlaced}}
  png_many_chunks:
    inputs: {encoded_stream: {made_by: image_streams.png_many_chunks}}
  png_opaque:
    inputs: {encoded_stream: {made_by: image_streams.png_opaque}}
    vary: {pixel_format: [BGR]}
  png_grey_opaque:
    inputs: {encoded_stream: {made_by: image_streams.png_grey_opaque}}
    vary: {pixel_format: [Grayscale]}
  png_translucent:
    inputs: {encoded_stream: {made_by: image_streams.png_translucent}}
  png_16_bits:
    inputs: {encoded_stream: {made_by: image_streams.png_16_bits}}
  png_grey_16_bits:
    inputs: {encoded_stream: {made_by: image_streams.png_grey_16_bits}}
    vary: {pixel_format: [Grayscale]}
  png_grey_1:
    inputs: {encoded_stream: {made_by: image_streams.png_grey_1}}
    vary: {pixel_format: [Grayscale]}
  png_grey_2:
    inputs: {encoded_stream: {made_by: image_streams.png_grey_2}}
    vary: {pixel_format: [Grayscale]}
  png_grey_4:
    inputs: {encoded_stream: {made_by: image_streams.png_grey_4}}
    vary: {pixel_format: [Grayscale]}
  png_palette_2:
    inputs: {encoded_stream: {made_by: image_streams.png_palette_2}}
  png_palette_8:
    inputs: {encoded_stream: {made_by: image_streams.png_palette_8}}
    vary: {pixel_format: [BGR]}

  # PBM, PGM and PPM
  pbm_text:
    inputs: {encoded_stream: {made_by: image_streams.pbm_text}}
    vary: {pixel_format: [Grayscale]}
  pbm_binary:
    inputs: {encoded_stream: {made_by: image_streams.pbm_binary}}
    vary: {pixel_format: [Grayscale]}
  pgm_text:
    inputs: {encoded_stream: {made_by: image_streams.pgm_text}}
    vary: {pixel_format: [Grayscale]}
  pgm_binary:
    inputs: {encoded_stream: {made_by: image_streams.pgm_binary}}
    vary: {pixel_format: [Grayscale]}
  ppm_text:
    inputs: {encoded_stream: {made_by: image_streams.ppm_text}}
    vary: {pixel_format: [BGR]}
  ppm_binary:
    inputs: {encoded_stream: {made_by: image_streams.ppm_binary}}
    vary: {pixel_format: [BGR]}
  ppm_comments:
    inputs: {encoded_stream: {made_by: image_streams.ppm_comments}}
  ppm_of_any_length:
    inputs: {encoded_stream: {made_by: sized_inputs.ppm_of_one_row}}
  ppm_blank_levels:
    inputs: {encoded_stream: {made_by: image_streams.ppm_blank_levels}}
  ppm_maximum_15:
    inputs: {encoded_stream: {made_by: image_streams.ppm_maximum_15}}
  ppm_16_bits:
    inputs: {encoded_stream: {made_by: image_streams.ppm_16_bits}}

  # TIFF
  tiff_colour:
    inputs: {encoded_stream: {made_by: image_streams.tiff_colour}}
    vary: {pixel_format: [BGR]}
  tiff_big_endian:
    inputs: {encoded_stream: {made_by: image_streams.tiff_big_endian}}
  tiff_strips:
    inputs: {encoded_stream: {made_by: image_streams.tiff_strips}}
  tiff_tiles:
    inputs: {encoded_stream: {made_by: image_streams.tiff_tiles}}
  tiff_planar:
    inputs: {encoded_stream: {made_by: image_streams.tiff_planar}}
    vary: {pixel_format: [BGR]}
  tiff_grey:
    inputs: {encoded_stream: {made_by: image_streams.tiff_grey}}
    vary: {pixel_format: [Grayscale]}
  tiff_white_is_zero:
    inputs: {encoded_stream: {made_by: image_streams.tiff_white_is_zero}}
    vary: {pixel_format: [Grayscale]}
  tiff_bilevel:
    inputs: {encoded_stream: {made_by: image_streams.tiff_bilevel}}
    vary: {pixel_format: [Grayscale]}
  tiff_pack_bits:
    inputs: {encoded_stream: {made_by: image_streams.tiff_pack_bits}}
    vary: {pixel_format: [Grayscale]}
  tiff_palette:
    inputs: {encoded_stream: {made_by: image_streams.tiff_palette}}

  # Lossless compression
  png_deflate:
    inputs: {encoded_stream: {made_by: image_streams.png_deflate}}
  tiff_lzw:
    inputs: {encoded_stream: {made_by: image_streams.tiff_lzw}}
  tiff_deflate:
    inputs: {encoded_stream: {made_by: image_streams.tiff_deflate}}
  webp_lossless:
    inputs: {encoded_stream: {made_by: image_streams.webp_lossless}}
    vary: {pixel_format: [BGR]}
  jpeg2000_file:
    inputs: {encoded_stream: {made_by: image_streams.jpeg2000_file}}
    vary: {pixel_format: [BGR]}
  jpeg2000_codestream:
    inputs: {encoded_stream: {made_by: image_streams.jpeg2000_codestream}}
  jpeg2000_tiles:
    inputs: {encoded_stream: {made_by: image_streams.jpeg2000_tiles}}
  jpeg2000_grey:
    inputs: {encoded_stream: {made_by: image_streams.jpeg2000_grey}}
    vary: {pixel_format: [Grayscale]}
  webp_palette:
    inputs: {encoded_stream: {made_by: image_streams.webp_palette}}

  # Lossy compression
  webp_lossy:
    inputs: {encoded_stream: {made_by: image_streams.webp_lossy}}
    checker: image_decoder.within_limits
    vary: {pixel_format: [BGR]}
  jpeg_grey:
    inputs: {encoded_stream: {made_by: image_streams.jpeg_grey}}
    checker: image_decoder.within_limits
    vary: {pixel_format: [BGR, Grayscale]}
  jpeg_444:
    inputs: {encoded_stream: {made_by: image_streams.jpeg_444}}
    checker: image_decoder.within_limits
    vary: {pixel_format: [BGR, Grayscale]}
  jpeg_422:
    inputs: {encoded_stream: {made_by: image_streams.jpeg_422}}
    checker: image_decoder.within_limits
    vary: {pixel_format: [BGR]}
  jpeg_440:
    inputs: {encoded_stream: {made_by: image_streams.jpeg_440}}
    checker: image_decoder.within_limits
  jpeg_420:
    inputs: {encoded_stream: {made_by: image_streams.jpeg_420}}
    checker: image_decoder.within_limits
    vary: {pixel_format: [BGR]}
  jpeg_420_even:
    inputs: {encoded_stream: {made_by: image_streams.jpeg_420_even}}
    checker: image_decoder.within_limits
  jpeg_progressive:
    inputs: {encoded_stream: {made_by: image_streams.jpeg_progressive}}
    checker: image_decoder.within_limits
  jpeg_restarts:
    inputs: {encoded_stream: {made_by: image_streams.jpeg_restarts}}
    checker: image_decoder.within_limits
  jpeg_one_pixel:
    inputs: {encoded_stream: {made_by: image_streams.jpeg_one_pixel}}
    checker: image_decoder.within_limits
  jpeg_steps_422:
    inputs: {encoded_stream: {made_by: image_streams.jpeg_steps_422}}
    checker: image_decoder.within_limits
  jpeg_steps_420:
    inputs: {encoded_stream: {made_by: image_streams.jpeg_steps_420}}
    checker: image_decoder.within_limits

  # Streams that cannot be decoded
  nothing:
    inputs: {encoded_stream: {made_by: image_streams.nothing}}
  no_image:
    inputs: {encoded_stream: {made_by: image_streams.no_image}}
    vary: {pixel_format: [BGR, Grayscale]}
  png_signature_alone:
    inputs: {encoded_stream: {made_by: image_streams.png_signature_alone}}
  png_without_width:
    inputs: {encoded_stream: {made_by: image_streams.png_without_width}}
  ppm_without_size:
    inputs: {encoded_stream: {made_by: image_streams.ppm_without_size}}
  bmp_cut_in_header:
    inputs: {encoded_stream: {made_by: image_streams.bmp_cut_in_header}}
  tiff_cut_in_header:
    inputs: {encoded_stream: {made_by: image_streams.tiff_cut_in_header}}
  jpeg_cut_in_header:
    inputs: {encoded_stream: {made_by: image_streams.jpeg_cut_in_header}}
  jpeg2000_cut_in_header:
    inputs: {encoded_stream: {made_by: image_streams.jpeg2000_cut_in_header}}
  webp_cut_in_header:
    inputs: {encoded_stream: {made_by: image_streams.webp_cut_in_header}}
  png_cut_in_data:
    inputs: {encoded_stream: {made_by: image_streams.png_cut_in_data}}
  jpeg_cut_in_data:
    inputs: {encoded_stream: {made_by: image_streams.jpeg_cut_in_data}}
