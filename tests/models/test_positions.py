import pytest

from mirofish_core.models.positions import narrow_positions


@pytest.mark.local_models
@pytest.mark.parametrize("length", [1, 5, 12, 16, 40])
def test_narrowing_the_positions_changes_no_result(length):
    import torch
    from transformers import DebertaV2Config, DebertaV2Model

    torch.manual_seed(0)
    config = DebertaV2Config(
        vocab_size=50,
        hidden_size=16,
        intermediate_size=32,
        num_hidden_layers=2,
        num_attention_heads=2,
        relative_attention=True,
        position_buckets=16,
        max_relative_positions=64,
        pos_att_type=["p2c", "c2p"],
        share_att_key=True,
        initializer_range=0.5,
    )
    model, tokens = DebertaV2Model(config).eval(), torch.randint(50, (3, length))
    whole = model(tokens).last_hidden_state
    narrow_positions(model)
    assert torch.allclose(model(tokens).last_hidden_state, whole, atol=1e-5)
    assert model.encoder.layer[0].attention.self.pos_ebd_size == min(16, length)
