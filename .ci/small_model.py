"""Converts SmolLM2-135M-Instruct to GGUF, so that CI has a real model server to talk to.

Usage: python .ci/small_model.py TARGET.gguf
"""

import sys
from pathlib import Path

import gguf
import torch
from huggingface_hub import snapshot_download
from transformers import AutoModelForCausalLM, AutoTokenizer

NAME = "HuggingFaceTB/SmolLM2-135M-Instruct"


def metadata(config) -> dict[str, int | float]:
    return {
        "block_count": config.num_hidden_layers,
        "context_length": config.max_position_embeddings,
        "embedding_length": config.hidden_size,
        "feed_forward_length": config.intermediate_size,
        "attention.head_count": config.num_attention_heads,
        "attention.head_count_kv": config.num_key_value_heads,
        "attention.layer_norm_rms_epsilon": float(config.rms_norm_eps),
        "rope.dimension_count": config.head_dim,
        "rope.freq_base": float(config.rope_parameters["rope_theta"]),
    }


def interleaved(weight: torch.Tensor, head_size: int) -> torch.Tensor:
    """llama.cpp rotates neighbouring rows of a head; transformers rotates its two halves."""
    order = torch.arange(len(weight)).view(-1, 2, head_size // 2).transpose(1, 2)
    return weight[order.flatten()]


def convert(target: Path) -> None:
    folder = Path(snapshot_download(NAME, allow_patterns=["*.json", "*.txt", "*.safetensors"]))
    model = AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)
    tokenizer = AutoTokenizer.from_pretrained(folder)
    out = gguf.GGUFWriter(target, "llama")
    for key, value in metadata(model.config).items():
        (out.add_float32 if isinstance(value, float) else out.add_uint32)(f"llama.{key}", value)

    numbers = range(len(tokenizer))
    kinds = dict.fromkeys(tokenizer.added_tokens_decoder, gguf.TokenType.CONTROL)
    out.add_tokenizer_model("gpt2")
    out.add_tokenizer_pre("smollm")
    out.add_add_bos_token(False)
    out.add_token_list(tokenizer.convert_ids_to_tokens(list(numbers)))
    out.add_token_types([kinds.get(number, gguf.TokenType.NORMAL) for number in numbers])
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(out)

    renaming = gguf.TensorNameMap(gguf.MODEL_ARCH.LLAMA, model.config.num_hidden_layers)
    for name, weight in model.requires_grad_(False).named_parameters():
        if name.endswith(("q_proj.weight", "k_proj.weight")):
            weight = interleaved(weight, model.config.head_dim)
        values = weight.half() if weight.dim() > 1 else weight
        out.add_tensor(f"{renaming[name.removesuffix('.weight')]}.weight", values.numpy())

    for write in (out.write_header_to_file, out.write_kv_data_to_file, out.write_tensors_to_file):
        write()
    out.close()


if __name__ == "__main__":
    convert(Path(sys.argv[1]))
