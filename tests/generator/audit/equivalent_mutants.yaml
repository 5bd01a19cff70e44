# Planted faults that change no answer which ONNX decides, under the reason why. See test_mutants.py.
Its operands are booleans, which have no digits to lose:
  [Not precision, And precision, Or precision, Xor precision]
Cutting a mantissa does not change whether a float is finite:
  [IsInf precision, IsNaN precision]
It reads only its input's shape:
  [Shape precision, Size precision, EyeLike precision]
Every element that the text decides is 0 or 1:
  [MelWeightMatrix precision]
The function body does not pass it on, so a case in which it matters is advisory:
  [CastLike round_mode]
The shape of the weights says the same:
  [Conv kernel_shape, ConvInteger kernel_shape, ConvTranspose kernel_shape, DeformConv kernel_shape,
   QLinearConv kernel_shape, RNN hidden_size, GRU hidden_size, LSTM hidden_size]
Sorted results are one of the orders that sorted=0 allows:
  [TopK sorted]
It reads no element of any tensor:
  [OptionalHasElement precision, SequenceLength precision]
Its output holds no tensor:
  [SequenceEmpty precision, SequenceEmpty last element of output]
It is a hint for speed:
  [LinearAttention chunk_size]
It matters only to random dropping, which a model cannot ask for before opset 12:
  [Dropout-7 ratio, Dropout-10 ratio]
ONNX names no generator, so any sound sample is right under any seed:
  [Dropout seed, Bernoulli seed, Multinomial seed, RandomNormal seed, RandomNormalLike seed, RandomUniform seed,
   RandomUniformLike seed]
It returns 0 or 1, and no sample of this size shows a chance that is a thousandth off:
  [Bernoulli precision]
It names a working precision, and the input's own meets the bound:
  [Attention-23 softmax_precision, Attention-24 softmax_precision]
The text does not define the result, so its cases are advisory:
  [Dropout-7 last element of mask, Dropout-10 last element of mask, LSTM input_forget,
   BatchNormalization-7 momentum, BatchNormalization-9 momentum,
   BatchNormalization last element of mean_out, BatchNormalization last element of var_out,
   BatchNormalization last element of saved_mean, BatchNormalization last element of saved_var]
It deals in text, bytes, booleans and small counts, which have no digits to lose:
  [StringConcat precision, StringSplit precision, StringNormalizer precision, RegexFullMatch precision,
   ImageDecoder precision]
The name of a locale depends on the environment, so a case that it changes is advisory:
  [StringNormalizer locale]
It only lets a backend keep fewer digits:
  [MatMulNBits accuracy_level]
onnxruntime's text does not say what it does, so a case in which it matters is advisory or cannot be made:
  [GroupQueryAttention k_quant_type, GroupQueryAttention v_quant_type, GroupQueryAttention kv_cache_bit_width,
   GroupQueryAttention smooth_softmax, MatMulNBits weight_prepacked, MultiHeadAttention last element of qk,
   RotaryEmbedding-1 is_packed_batching, RotaryEmbedding-1 scale, SkipLayerNormalization last element of mean,
   SkipLayerNormalization last element of inv_std_var, SkipSimplifiedLayerNormalization last element of mean,
   SkipSimplifiedLayerNormalization last element of inv_std_var]
It is "used for performance" only:
  [TreeEnsemble nodes_hitrates, TreeEnsembleClassifier nodes_hitrates, TreeEnsembleClassifier nodes_hitrates_as_tensor,
   TreeEnsembleRegressor nodes_hitrates, TreeEnsembleRegressor nodes_hitrates_as_tensor]
The shapes of the inputs say the same:
  [FeatureVectorizer inputdimensions]
The text does not say what it does to the result:
  [LinearClassifier multi_class, SVMRegressor one_class]
It only decides whether the operator fails:
  [OneHotEncoder zeros]
