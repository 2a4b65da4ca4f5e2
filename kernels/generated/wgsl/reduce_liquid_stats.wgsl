@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(22) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(23) var<storage, read> point_: array<vec4u>;
@group(0) @binding(24) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(25) var<storage, read> density_state_: array<vec2u>;
@group(0) @binding(26) var<storage, read> pressure_point_: array<vec4u>;
@group(0) @binding(27) var<storage, read> compression_: array<u32>;
@group(0) @binding(28) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(29) var<storage, read_write> state_: array<atomic<i32>>;
fn wide_from_float(x: f32) -> vec2u {
	let size = trunc(abs(x));
	let high = floor(size * 0x1p-32f);
	return negate_if(vec2u(u32(size - high * 0x1p32f), u32(high)), x < 0.0);
}
fn negate_if(x: vec2u, negates: bool) -> vec2u {
	return select(x, wide_add(~x, vec2u(1u, 0u)), negates);
}
fn wide_add(a: vec2u, b: vec2u) -> vec2u {
	return a + b + vec2u(0u, u32(a.x > ~b.x));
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
		let v7 = bitcast<f32>(signature_[9u].x);
		let v8 = (1f / (v7 * v7));
		let v9 = ((v6 % ((v1 >> 10u) + 1u)) == 0u);
		let v10 = signature_[14u].z;
		let v11 = u32(atomicLoad(&state_[v10 * 4u]));
		var v12 = vec2u(0u, 0u);
		var v13 = vec2u(0u, 0u);
		var v14 = vec2u(0u, 0u);
		var v15 = vec2u(0u, 0u);
		var v16 = 0u;
		var v17 = 0u;
		var v18 = 0u;
		var v19 = 0u;
		var v20 = 4284592614u;
		var v21 = 4284592614u;
		var v22 = 4284592614u;
		var v23 = 2137108966u;
		var v24 = 2137108966u;
		var v25 = 2137108966u;
		var v26 = vec2u(0u, 0u);
		var v27 = vec2u(0u, 0u);
		var v28 = vec2u(0u, 0u);
		if (v6 < v11) {
			let v29 = signature_[12u].x;
			let v30 = signature_[11u].x;
			let v31 = signature_[14u].x;
			let v32 = select(4u, 6u, (signature_[2u].z == 0u));
			let v33 = signature_[11u].z;
			let v34 = signature_[13u].z;
			let v35 = signature_[13u].x;
			let v36 = signature_[12u].z;
			let v37 = bitcast<f32>(signature_[1u].w);
			let v38 = bitcast<f32>(signature_[2u].x);
			let v39 = bitcast<f32>(signature_[2u].y);
			let v40 = (bitcast<f32>(signature_[0u].z) * ((sqrt((((v37 * v37) + (v38 * v38)) + (v39 * v39))) * 0.0225f) * 2f));
			var v41 = vec2u(0u, 0u);
			var v42 = vec2u(0u, 0u);
			var v43 = vec2u(0u, 0u);
			var v44 = vec2u(0u, 0u);
			var v45 = vec2u(0u, 0u);
			var v46 = vec2u(0u, 0u);
			var v47 = 0u;
			var v48 = 0u;
			var v49 = 0u;
			var v50 = v6;
			var v51 = 0f;
			var v52 = (-3e+38f);
			var v53 = (-3e+38f);
			var v54 = (-3e+38f);
			var v55 = 3e+38f;
			var v56 = 3e+38f;
			var v57 = 3e+38f;
			var v58 = vec2u(0u, 0u);
			var v59 = vec2u();
			var v60 = vec2u();
			var v61 = vec2u();
			var v62 = f32();
			var v63 = f32();
			var v64 = f32();
			var v65 = f32();
			var v66 = f32();
			var v67 = f32();
			var v68 = f32();
			var v69 = u32();
			var v70 = u32();
			var v71 = u32();
			var v72 = vec2u();
			var v73 = vec2u();
			var v74 = vec2u();
			var v75 = vec2u();
			loop {
				let v76 = v41;
				let v77 = v42;
				let v78 = v43;
				let v79 = v44;
				let v80 = v45;
				let v81 = v46;
				let v82 = v47;
				let v83 = v48;
				let v84 = v49;
				let v85 = v50;
				let v86 = v51;
				let v87 = v52;
				let v88 = v53;
				let v89 = v54;
				let v90 = v55;
				let v91 = v56;
				let v92 = v57;
				let v93 = v58;
				let v94 = v29 + v85;
				let v95 = motion_[v94];
				let v96 = bitcast<f32>(v95.x);
				let v97 = bitcast<f32>(v95.y);
				let v98 = bitcast<f32>(v95.z);
				let v99 = v30 + ((v95.w >> 24u) & 15u) * 6u;
				let v100 = v31 * 4u + v85;
				let v101 = neighbor_count_[v100];
				var v102 = v76;
				var v103 = v77;
				var v104 = v93;
				var v105 = v92;
				var v106 = v91;
				var v107 = v90;
				var v108 = v89;
				var v109 = v88;
				var v110 = v87;
				var v111 = v86;
				var v112 = v84;
				var v113 = v83;
				var v114 = v82;
				var v115 = v81;
				var v116 = v80;
				var v117 = v79;
				var v118 = v78;
				if (v101 >= v32) {
					var v119 = v78;
					var v120 = v79;
					var v121 = v80;
					var v122 = v81;
					var v123 = v82;
					var v124 = v83;
					var v125 = v84;
					var v126 = v86;
					var v127 = v87;
					var v128 = v88;
					var v129 = v89;
					var v130 = v90;
					var v131 = v91;
					var v132 = v92;
					var v133 = v93;
					var v134 = v77;
					var v135 = v76;
					if (materials_[v99 + 4u].x == 0u) {
						let v136 = v33 + v85;
						let v137 = point_[v136];
						let v138 = bitcast<f32>(v137.x);
						let v139 = bitcast<f32>(v137.y);
						let v140 = bitcast<f32>(v137.z);
						let v141 = min(v138, v92);
						let v142 = min(v139, v91);
						let v143 = min(v140, v90);
						let v144 = max(v138, v89);
						let v145 = max(v139, v88);
						let v146 = max(v140, v87);
						let v147 = (((v96 * v96) + (v97 * v97)) + (v98 * v98));
						let v148 = max(v147, v86);
						let v149 = wide_add(v80, wide_from_float((min(max(((v8 * v147) * bitcast<f32>(materials_[v99 + 1u].x)), 0f), 1e+03f) * 16777216f)));
						let v150 = v34 * 4u + v85;
						let v151 = compression_[v150];
						let v152 = wide_add(v78, wide_from_float((min(max(bitcast<f32>(v151), 0f), 1e+03f) * 16777216f)));
						let v153 = v35 + v85;
						let v154 = pressure_point_[v153];
						let v155 = v36 * 2u + v85;
						let v156 = density_state_[v155];
						let v157 = bitcast<f32>(v156.y);
						let v158 = wide_add(v79, wide_from_float((min(max(max(v157, bitcast<f32>(v154.w)), 0f), 1e+03f) * 16777216f)));
						let v159 = (v82 + 1u);
						let v160 = (v83 + u32((v147 < v40)));
						let v161 = (v84 + u32((i32(v101) > i32(1073741823u))));
						var v162 = v81;
						var v163 = v93;
						var v164 = v77;
						var v165 = v76;
						if v9 {
							let v166 = ((abs(v157) * 1e+02f) + 0.0001f);
							v162 = wide_add(v81, wide_from_float((min(max(v166, 0f), 1e+03f) * 16777216f)));
							v163 = wide_add(v93, wide_from_float(min(max(((v96 * v166) * 16777216f), (-1e+15f)), 1e+15f)));
							v164 = wide_add(v77, wide_from_float(min(max(((v97 * v166) * 16777216f), (-1e+15f)), 1e+15f)));
							v165 = wide_add(v76, wide_from_float(min(max(((v98 * v166) * 16777216f), (-1e+15f)), 1e+15f)));
						}
						v119 = v152;
						v120 = v158;
						v121 = v149;
						v122 = v162;
						v123 = v159;
						v124 = v160;
						v125 = v161;
						v126 = v148;
						v127 = v146;
						v128 = v145;
						v129 = v144;
						v130 = v143;
						v131 = v142;
						v132 = v141;
						v133 = v163;
						v134 = v164;
						v135 = v165;
					}
					v102 = v135;
					v103 = v134;
					v104 = v133;
					v105 = v132;
					v106 = v131;
					v107 = v130;
					v108 = v129;
					v109 = v128;
					v110 = v127;
					v111 = v126;
					v112 = v125;
					v113 = v124;
					v114 = v123;
					v115 = v122;
					v116 = v121;
					v117 = v120;
					v118 = v119;
				}
				let v167 = (v85 + v1);
				if (v167 >= v11) {
					v59 = v102;
					v60 = v103;
					v61 = v104;
					v62 = v105;
					v63 = v106;
					v64 = v107;
					v65 = v108;
					v66 = v109;
					v67 = v110;
					v68 = v111;
					v69 = v112;
					v70 = v113;
					v71 = v114;
					v72 = v115;
					v73 = v116;
					v74 = v117;
					v75 = v118;
					break;
				}
				else {
					v41 = v102;
					v42 = v103;
					v43 = v118;
					v44 = v117;
					v45 = v116;
					v46 = v115;
					v47 = v114;
					v48 = v113;
					v49 = v112;
					v50 = v167;
					v51 = v111;
					v52 = v110;
					v53 = v109;
					v54 = v108;
					v55 = v107;
					v56 = v106;
					v57 = v105;
					v58 = v104;
					continue;
				}
			}
			v12 = v75;
			v13 = v74;
			v14 = v73;
			v15 = v72;
			v16 = v71;
			v17 = v70;
			v18 = v69;
			v19 = bitcast<u32>(sqrt(v68));
			v20 = bitcast<u32>(v67);
			v21 = bitcast<u32>(v66);
			v22 = bitcast<u32>(v65);
			v23 = bitcast<u32>(v64);
			v24 = bitcast<u32>(v63);
			v25 = bitcast<u32>(v62);
			v26 = v61;
			v27 = v59;
			v28 = v60;
		}
		let v168 = u32(atomicAdd(&state_[v10 * 4u + 34u], i32(v12.x)));
		let v169 = (u32((v168 > (v12.x ^ 4294967295u))) + vec2u(v12.y >> 0u, 0u).x);
		if (v169 != 0u) {
			atomicAdd(&state_[v10 * 4u + 35u], i32(v169));
		}
		let v170 = u32(atomicAdd(&state_[v10 * 4u + 36u], i32(v13.x)));
		let v171 = (u32((v170 > (v13.x ^ 4294967295u))) + vec2u(v13.y >> 0u, 0u).x);
		if (v171 != 0u) {
			atomicAdd(&state_[v10 * 4u + 37u], i32(v171));
		}
		let v172 = u32(atomicAdd(&state_[v10 * 4u + 38u], i32(v14.x)));
		let v173 = (u32((v172 > (v14.x ^ 4294967295u))) + vec2u(v14.y >> 0u, 0u).x);
		if (v173 != 0u) {
			atomicAdd(&state_[v10 * 4u + 39u], i32(v173));
		}
		if v9 {
			let v174 = u32(atomicAdd(&state_[v10 * 4u + 40u], i32(v26.x)));
			let v175 = (u32((v174 > (v26.x ^ 4294967295u))) + vec2u(v26.y >> 0u, 0u).x);
			if (v175 != 0u) {
				atomicAdd(&state_[v10 * 4u + 41u], i32(v175));
			}
			let v176 = u32(atomicAdd(&state_[v10 * 4u + 42u], i32(v28.x)));
			let v177 = (u32((v176 > (v28.x ^ 4294967295u))) + vec2u(v28.y >> 0u, 0u).x);
			if (v177 != 0u) {
				atomicAdd(&state_[v10 * 4u + 43u], i32(v177));
			}
			let v178 = u32(atomicAdd(&state_[v10 * 4u + 44u], i32(v27.x)));
			let v179 = (u32((v178 > (v27.x ^ 4294967295u))) + vec2u(v27.y >> 0u, 0u).x);
			if (v179 != 0u) {
				atomicAdd(&state_[v10 * 4u + 45u], i32(v179));
			}
			let v180 = u32(atomicAdd(&state_[v10 * 4u + 46u], i32(v15.x)));
			let v181 = (u32((v180 > (v15.x ^ 4294967295u))) + vec2u(v15.y >> 0u, 0u).x);
			if (v181 != 0u) {
				atomicAdd(&state_[v10 * 4u + 47u], i32(v181));
			}
		}
		atomicAdd(&state_[v10 * 4u + 54u], i32(v16));
		atomicAdd(&state_[v10 * 4u + 65u], i32(v17));
		atomicAdd(&state_[v10 * 4u + 53u], i32(v18));
		atomicMin(&state_[v10 * 4u + 56u], i32(select(v25, (v25 ^ 2147483647u), (i32(v25) < i32(0u)))));
		atomicMin(&state_[v10 * 4u + 57u], i32(select(v24, (v24 ^ 2147483647u), (i32(v24) < i32(0u)))));
		atomicMin(&state_[v10 * 4u + 58u], i32(select(v23, (v23 ^ 2147483647u), (i32(v23) < i32(0u)))));
		atomicMax(&state_[v10 * 4u + 59u], i32(select(v22, (v22 ^ 2147483647u), (i32(v22) < i32(0u)))));
		atomicMax(&state_[v10 * 4u + 60u], i32(select(v21, (v21 ^ 2147483647u), (i32(v21) < i32(0u)))));
		atomicMax(&state_[v10 * 4u + 61u], i32(select(v20, (v20 ^ 2147483647u), (i32(v20) < i32(0u)))));
		atomicMax(&state_[v10 * 4u + 62u], i32(select(v19, (v19 ^ 2147483647u), (i32(v19) < i32(0u)))));
	}
}
