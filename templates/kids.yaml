# big, round and friendly
design: playful
style: rounded
solution-color: "#ef476f"
accent-color: "#ef476f"
cover-color: "#ffd23f"
