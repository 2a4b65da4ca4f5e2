@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(1) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(2) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(5) var<storage, read> state_: array<vec4u>;
@group(0) @binding(10) var<storage, read> point_: array<vec4u>;
@group(0) @binding(11) var<storage, read> viscous_history_: array<u32>;
@group(0) @binding(12) var<storage, read_write> viscous_history_next_: array<u32>;
fn rotate_in(high: u32, low: u32, count: u32) -> u32 {
	return (high << (count & 31u)) | ((low >> 1u) >> (~count & 31u));
}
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
		let v7 = signature_[2u].z;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[5u].z;
			let v10 = signature_[1u].z;
			let v11 = (((v10 >> 1u) + 1u) * v6);
			let v12 = v9 + v11;
			let v13 = v12 * 4u + v10;
			let v14 = signature_[6u].x;
			let v15 = v14 + v11;
			let v16 = v15 * 4u + v10;
			let v17 = viscous_history_[v12 * 4u + 3u];
			let v18 = signature_[1u].x;
			let v19 = v18 * 4u + v6;
			let v20 = neighbor_count_[v19];
			let v21 = select((v20 & 1073741823u), 0u, (v20 == 4294967295u));
			let v22 = sqrt(bitcast<f32>(signature_[4u].x));
			let v23 = viscous_history_[v12 * 4u];
			let v24 = viscous_history_[v12 * 4u + 1u];
			let v25 = viscous_history_[v12 * 4u + 2u];
			viscous_history_next_[v15 * 4u] = bitcast<u32>((bitcast<f32>(v23) * v22));
			viscous_history_next_[v15 * 4u + 1u] = bitcast<u32>((v22 * bitcast<f32>(v24)));
			viscous_history_next_[v15 * 4u + 2u] = bitcast<u32>((v22 * bitcast<f32>(v25)));
			viscous_history_next_[v15 * 4u + 3u] = v21;
			let v26 = (v20 & 1073741823u);
			if ((v20 != 4294967295u) & (v26 != 0u)) {
				let v27 = signature_[0u].z;
				let v28 = signature_[2u].x;
				let v29 = (v28 > 2097152u);
				let v30 = (((v10 + 5u) / 6u) << 2u);
				let v31 = signature_[5u].x;
				let v32 = (v17 != 0u);
				let v33 = v27 + v6;
				let v34 = v27 * 4u + v6;
				var v35 = 0u;
				var v36 = 0u;
				var v37 = 0u;
				var v38 = 0u;
				var v39 = 0u;
				var v40 = 0u;
				var v41 = 0u;
				var v42 = 0u;
				loop {
					let v43 = v35;
					let v44 = v36;
					let v45 = v37;
					let v46 = v38;
					let v47 = v39;
					let v48 = v40;
					let v49 = v41;
					let v50 = v42;
					let v51 = (v49 / 6u);
					var v52 = v48;
					var v53 = v47;
					var v54 = v46;
					var v55 = v45;
					var v56 = v44;
					var v57 = v43;
					if ((v51 * 4294967290u) == (0u - v49)) {
						let v58 = v33 + (v51 * v28);
						let v59 = neighbors_[v58 * 4u];
						let v60 = neighbors_[v58 * 4u + 1u];
						let v61 = neighbors_[v58 * 4u + 2u];
						let v62 = neighbors_[v58 * 4u + 3u];
						var v63 = 0u;
						if v29 {
							let v64 = v34 + ((v51 + v30) * v28);
							let v65 = neighbors_[v64];
							v63 = v65;
						}
						let v66 = (v59 & 2097151u);
						let v67 = (rotate_in(v60, v59, 11u) & 2097151u);
						let v68 = (v60 >> 10u);
						let v69 = (v61 & 2097151u);
						let v70 = (rotate_in(v62, v61, 11u) & 2097151u);
						let v71 = (v62 >> 10u);
						var v72 = v71;
						var v73 = v70;
						var v74 = v69;
						var v75 = v68;
						var v76 = v67;
						var v77 = v66;
						if (v63 != 0u) {
							v72 = (((v63 << 1u) & 31457280u) | v71);
							v73 = (((v63 << 5u) & 31457280u) | v70);
							v74 = (((v63 << 9u) & 31457280u) | v69);
							v75 = (((v63 << 13u) & 31457280u) | v68);
							v76 = (((v63 << 17u) & 31457280u) | v67);
							v77 = (((v63 << 21u) & 31457280u) | v66);
						}
						v52 = v72;
						v53 = v73;
						v54 = v74;
						v55 = v75;
						v56 = v76;
						v57 = v77;
					}
					let v78 = v31 + v57;
					let v79 = point_[v78];
					var v80 = v50;
					var v81 = 0f;
					if v32 {
						var v82 = 0f;
						var v83 = 0u;
						var v84 = v50;
						var v85 = f32();
						var v86 = u32();
						loop {
							let v87 = v82;
							let v88 = v83;
							let v89 = v84;
							let v90 = (v89 + 1u);
							let v91 = select(v90, 0u, (v90 == v17));
							let v92 = v12 * 4u + v89;
							let v93 = viscous_history_[v92 + 4u];
							let v94 = (v93 != v79.w);
							var v95 = v87;
							if (!v94) {
								let v96 = v13 + v89;
								let v97 = viscous_history_[v96 + 4u];
								v95 = bitcast<f32>(v97);
							}
							let v98 = (v88 + 1u);
							if (!(v94 & (v98 < v17))) {
								v85 = v95;
								v86 = v91;
								break;
							}
							else {
								v82 = v95;
								v83 = v98;
								v84 = v91;
								continue;
							}
						}
						v80 = v86;
						v81 = v85;
					}
					let v99 = v15 * 4u + v49;
					viscous_history_next_[v99 + 4u] = v79.w;
					let v100 = v16 + v49;
					viscous_history_next_[v100 + 4u] = bitcast<u32>((v22 * v81));
					let v101 = (v49 + 1u);
					if (v101 == v26) {
						break;
					}
					else {
						v35 = v56;
						v36 = v55;
						v37 = v54;
						v38 = v53;
						v39 = v52;
						v40 = v6;
						v41 = v101;
						v42 = v80;
						continue;
					}
				}
			}
			if (v21 < v10) {
				let v102 = ((v10 - v21) & 3u);
				var v103 = v21;
				if (v102 != 0u) {
					var v104 = v21;
					var v105 = 0u;
					var v106 = u32();
					loop {
						let v107 = v104;
						let v108 = v105;
						let v109 = v15 * 4u + v107;
						viscous_history_next_[v109 + 4u] = 0u;
						let v110 = v16 + v107;
						viscous_history_next_[v110 + 4u] = 0u;
						let v111 = (v107 + 1u);
						let v112 = (v108 + 1u);
						if (v112 == v102) {
							v106 = v111;
							break;
						}
						else {
							v104 = v111;
							v105 = v112;
							continue;
						}
					}
					v103 = v106;
				}
				if ((v21 - v10) <= 4294967292u) {
					var v113 = v103;
					loop {
						let v114 = v113;
						let v115 = v15 * 4u + v114;
						viscous_history_next_[v115 + 4u] = 0u;
						let v116 = v16 + v114;
						viscous_history_next_[v116 + 4u] = 0u;
						let v117 = (v114 + 1u);
						let v118 = v15 * 4u + v117;
						viscous_history_next_[v118 + 4u] = 0u;
						let v119 = v16 + v117;
						viscous_history_next_[v119 + 4u] = 0u;
						let v120 = (v114 + 2u);
						let v121 = v15 * 4u + v120;
						viscous_history_next_[v121 + 4u] = 0u;
						let v122 = v16 + v120;
						viscous_history_next_[v122 + 4u] = 0u;
						let v123 = (v114 + 3u);
						let v124 = v15 * 4u + v123;
						viscous_history_next_[v124 + 4u] = 0u;
						let v125 = v16 + v123;
						viscous_history_next_[v125 + 4u] = 0u;
						let v126 = (v114 + 4u);
						if (v126 == v10) {
							break;
						}
						else {
							v113 = v126;
							continue;
						}
					}
				}
			}
		}
	}
}
