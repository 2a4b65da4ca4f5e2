@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(1) var<storage, read> part_counts_: array<vec4u>;
@group(0) @binding(3) var<storage, read> earlier_: array<u32>;
@group(0) @binding(5) var<storage, read_write> words_: array<u32>;
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	let v1 = signature_[0u].x;
	let v2 = ((v1 + 4294967295u) >> 7u);
	var v3 = u32();
	var v4 = true;
	if ((signature_[0u].y & 1u) != 0u) {
		v3 = (v2 - block);
		v4 = false;
	}
	var v5 = v3;
	if v4 {
		v5 = block;
	}
	let v6 = ((v5 << 7u) + lane);
	if ((v5 <= v2) & (v6 < v1)) {
		let v7 = signature_[0u].z;
		let v8 = part_counts_[v7];
		let v9 = (v8.x > signature_[3u].z);
		var v10 = v9;
		if (!v9) {
			let v11 = part_counts_[v7];
			v10 = select((v11.w > signature_[4u].y), true, select((v11.z > signature_[4u].x), true, (v11.y > signature_[3u].w)));
		}
		if v10 {
			let v12 = signature_[3u].x;
			if (v6 < v12) {
				let v13 = signature_[2u].x;
				let v14 = signature_[1u].z;
				let v15 = signature_[2u].z;
				var v16 = v6;
				loop {
					let v17 = v16;
					var v18 = 0u;
					if (v17 < v13) {
						let v19 = v14 * 4u + v17;
						let v20 = earlier_[v19];
						v18 = v20;
					}
					let v21 = v15 * 4u + v17;
					words_[v21] = v18;
					let v22 = (v17 + v1);
					if (v22 >= v12) {
						break;
					}
					else {
						v16 = v22;
						continue;
					}
				}
			}
		}
	}
}
