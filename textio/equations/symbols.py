"""LaTeX's names for the characters that Word's equations hold. Of two names, the first is the one written."""

_TABLE = """
alpha α beta β gamma γ delta δ epsilon ϵ varepsilon ε zeta ζ eta η theta θ vartheta ϑ iota ι kappa κ
lambda λ mu μ nu ν xi ξ pi π rho ρ sigma σ tau τ upsilon υ phi ϕ varphi φ chi χ psi ψ omega ω Gamma Γ
Delta Δ Theta Θ Lambda Λ Xi Ξ Pi Π Sigma Σ Phi Φ Psi Ψ Omega Ω times × div ÷ pm ± mp ∓ cdot ⋅ ast ∗
star ⋆ circ ∘ bullet ∙ leq ≤ le ≤ geq ≥ ge ≥ leqslant ⩽ geqslant ⩾ neq ≠ ne ≠ approx ≈ equiv ≡ sim ∼
backsim ∽ simeq ≃ cong ≅ propto ∝ ll ≪ gg ≫ lt < gt > in ∈ notin ∉ ni ∋ subset ⊂ supset ⊃ subseteq ⊆
supseteq ⊇ subsetneq ⊊ subsetneqq ⫋ nsubseteq ⊈ cup ∪ cap ∩ setminus ∖ complement ∁ emptyset ∅
varnothing ⌀ forall ∀ exists ∃ neg ¬ wedge ∧ land ∧ vee ∨ lor ∨ oplus ⊕ otimes ⊗ odot ⊙ infty ∞
partial ∂ nabla ∇ angle ∠ triangle △ square □ Box □ perp ⊥ bot ⊥ parallel ∥ mid ∣ therefore ∴ because ∵
prime ′ degree ° ell ℓ hbar ℏ ldots … dots … cdots ⋯ vdots ⋮ ddots ⋱ rightarrow → to → leftarrow ←
leftrightarrow ↔ Rightarrow ⇒ Leftarrow ⇐ Leftrightarrow ⇔ longrightarrow ⟶ implies ⟹ iff ⟺ mapsto ↦
uparrow ↑ downarrow ↓ rightleftharpoons ⇌ sum ∑ prod ∏ int ∫ iint ∬ iiint ∭ oint ∮ bigcup ⋃ bigcap ⋂
langle ⟨ rangle ⟩ lfloor ⌊ rfloor ⌋ lceil ⌈ rceil ⌉ vert | lvert | rvert | | ‖ { { } } % % $ $ # # & &
_ _ backslash \\
"""
SYMBOLS = dict(zip(_TABLE.split()[::2], _TABLE.split()[1::2], strict=True)) | {
    "quad": "\u2003",
    "qquad": "\u2003\u2003",
    ",": "\u2009",
    ";": "\u2005",
    ":": "\u205f",
    " ": "\u2004",
    "!": "",
}
COMMANDS = {
    sign: "\\" + name for name, sign in reversed(SYMBOLS.items()) if sign not in ("<", ">", "|", "")
} | {
    "−": "-",
    "\xa0": "~",
    "·": "\\cdot",
    "∆": "\\Delta",
    "~": "\\sim",
    "^": "\\wedge",
    "\u200b": "",
    "\u2061": "",
}
FUNCTIONS = {
    "sin", "cos", "tan", "cot", "sec", "csc", "arcsin", "arccos", "arctan", "sinh", "cosh", "tanh", "log",
    "ln",
    "lg", "exp", "lim", "max", "min", "det", "gcd",
}  # fmt: skip
ACCENTS = {
    "hat": "\u0302",
    "widehat": "\u0302",
    "tilde": "\u0303",
    "bar": "\u0305",
    "dot": "\u0307",
    "ddot": "\u0308",
    "vec": "\u20d7",
    "overrightarrow": "\u20d7",
}
# A font command and the run properties that stand for it.
FONTS = {
    "mathrm": ("", "p"),
    "operatorname": ("", "p"),
    "mathbf": ("", "b"),
    "boldsymbol": ("", "bi"),
    "mathit": ("", "i"),
    "mathbb": ("double-struck", "p"),
    "mathcal": ("script", "p"),
}
