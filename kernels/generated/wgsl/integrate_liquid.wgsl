@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(28) var<storage, read> bodies_: array<vec2u>;
@group(0) @binding(30) var<storage, read_write> impulse_sums_: array<atomic<i32>>;
@group(0) @binding(32) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(33) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(39) var<storage, read> pressure_point_: array<vec4u>;
@group(0) @binding(40) var<storage, read> density_state_: array<vec2u>;
@group(0) @binding(41) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(42) var<storage, read> nearest_walls_: array<vec4u>;
@group(0) @binding(44) var<storage, read_write> state_: array<atomic<u32>>;
@group(0) @binding(45) var<storage, read_write> point_: array<vec4u>;
@group(0) @binding(46) var<storage, read_write> nearby_: array<vec2u>;
@group(0) @binding(47) var<storage, read_write> near_colliders_: array<u32>;
@group(0) @binding(48) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(49) var<storage, read_write> motion_next_: array<vec4u>;
@group(0) @binding(64) var<storage, read> pool_: array<vec4u>;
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
fn rotate_in(high: u32, low: u32, count: u32) -> u32 {
	return (high << (count & 31u)) | ((low >> 1u) >> (~count & 31u));
}
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var local0: array<u32, 8>;
	var local1: array<u32, 8>;
	var stack: array<u32, 143>;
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
		let v7 = signature_[25u].x;
		var v8 = u32();
		var v9 = u32();
		var v10 = true;
		if (v7 != 0u) {
			var v11 = u32();
			var v12 = u32();
			var v13 = true;
			if (v6 >= v7) {
				let v14 = (v6 - v7);
				let v15 = signature_[22u].x;
				let v16 = u32(atomicLoad(&state_[v15 * 4u]));
				var v17 = 4294967295u;
				if (v14 < v16) {
					let v18 = signature_[21u].x;
					let v19 = v18 + v14;
					let v20 = nearest_walls_[v19];
					let v21 = bitcast<f32>(v20.x);
					let v22 = bitcast<f32>(v20.y);
					let v23 = bitcast<f32>(v20.z);
					v17 = select(4294967295u, v14, ((((v21 * v21) + (v22 * v22)) + (v23 * v23)) == 0f));
				}
				v11 = v17;
				v12 = v15;
				v13 = false;
			}
			var v24 = v11;
			var v25 = v12;
			if v13 {
				let v26 = signature_[22u].x;
				let v27 = u32(atomicLoad(&state_[v26 * 4u + 8u]));
				var v28 = 4294967295u;
				if (v6 < v27) {
					let v29 = signature_[23u].z;
					let v30 = v29 * 4u + signature_[17u].z;
					let v31 = v30 + v6;
					let v32 = near_colliders_[v31];
					v28 = v32;
				}
				v24 = v28;
				v25 = v26;
			}
			v8 = v24;
			v9 = v25;
			v10 = false;
		}
		var v33 = v9;
		var v34 = v8;
		if v10 {
			let v35 = signature_[22u].x;
			v33 = v35;
			v34 = v6;
		}
		let v36 = u32(atomicLoad(&state_[v33 * 4u]));
		if (v34 < v36) {
			let v37 = bitcast<f32>(signature_[0u].z);
			let v38 = (v37 * 2f);
			let v39 = (1f / v38);
			let v40 = (v39 * 0.43478262f);
			let v41 = bitcast<f32>(signature_[18u].x);
			let v42 = signature_[19u].z;
			let v43 = v42 + v34;
			let v44 = pressure_point_[v43];
			let v45 = bitcast<f32>(v44.x);
			let v46 = bitcast<f32>(v44.y);
			let v47 = bitcast<f32>(v44.z);
			let v48 = bitcast<f32>(v44.w);
			let v49 = (v48 * min(max(((v48 * 4f) + 3f), 0f), 1f));
			let v50 = signature_[24u].x;
			let v51 = v50 + v34;
			let v52 = motion_[v51];
			let v53 = bitcast<f32>(v52.x);
			let v54 = bitcast<f32>(v52.y);
			let v55 = bitcast<f32>(v52.z);
			let v56 = signature_[10u].x;
			let v57 = v56 + ((v52.w >> 24u) & 15u) * 6u;
			let v58 = signature_[20u].x;
			let v59 = v58 * 2u + v34;
			let v60 = density_state_[v59];
			let v61 = bitcast<f32>(v60.y);
			let v62 = max(bitcast<f32>(v60.x), 1f);
			let v63 = (1f / (v62 * v62));
			let v64 = signature_[21u].z;
			let v65 = (signature_[21u].w == 0u);
			let v66 = select(0f, v63, v65);
			let v67 = (v39 * v39);
			let v68 = (signature_[2u].z == 0u);
			let v69 = (v67 * (v67 * (v66 * select(4.4444447f, 3.2258065f, v68))));
			let v70 = bitcast<f32>(materials_[v57 + 1u].y);
			let v71 = select(0.07846711f, 0.05230768f, v68);
			let v72 = ((v67 * v71) * max(((v38 * (v41 * 0.02f)) - (v70 * (v63 * 1e+01f))), 0f));
			let v73 = signature_[16u].z;
			let v74 = v73 * 4u + v34;
			let v75 = neighbor_count_[v74];
			let v76 = select(v75, 0u, (v75 == 4294967295u));
			let v77 = signature_[16u].x;
			let v78 = v77 + v34;
			let v79 = neighbors_[v78 * 4u];
			let v80 = neighbors_[v78 * 4u + 1u];
			let v81 = neighbors_[v78 * 4u + 2u];
			let v82 = neighbors_[v78 * 4u + 3u];
			let v83 = signature_[17u].z;
			let v84 = (v83 > 2097152u);
			var v85 = 0u;
			if v84 {
				let v86 = v77 + u32(i32(((v83 << 2u) * ((signature_[17u].x + 5u) / 6u))) >> 2u);
				let v87 = v86 * 4u + v34;
				let v88 = neighbors_[v87];
				v85 = v88;
			}
			var v89 = 0f;
			var v90 = 0f;
			var v91 = 0f;
			var v92 = 0f;
			var v93 = 0f;
			var v94 = 0f;
			var v95 = 0f;
			var v96 = 0f;
			var v97 = 0f;
			if (v76 != 0u) {
				let v98 = (((signature_[17u].x + 5u) / 6u) << 2u);
				let v99 = (v38 * (v38 * 1e-06f));
				let v100 = (v70 * v69);
				let v101 = v77 * 4u + v34;
				var v102 = v82;
				var v103 = v81;
				var v104 = v80;
				var v105 = v79;
				var v106 = 0u;
				var v107 = 1u;
				var v108 = v85;
				var v109 = 0f;
				var v110 = 0f;
				var v111 = 0f;
				var v112 = 0f;
				var v113 = 0f;
				var v114 = 0f;
				var v115 = 0f;
				var v116 = 0f;
				var v117 = 0f;
				var v118 = f32();
				var v119 = f32();
				var v120 = f32();
				var v121 = f32();
				var v122 = f32();
				var v123 = f32();
				var v124 = f32();
				var v125 = f32();
				var v126 = f32();
				loop {
					let v127 = v102;
					let v128 = v103;
					let v129 = v104;
					let v130 = v105;
					let v131 = v106;
					let v132 = v107;
					let v133 = v108;
					let v134 = v109;
					let v135 = v110;
					let v136 = v111;
					let v137 = v112;
					let v138 = v113;
					let v139 = v114;
					let v140 = v115;
					let v141 = v116;
					let v142 = v117;
					let v143 = (v130 & 2097151u);
					let v144 = (rotate_in(v129, v130, 11u) & 2097151u);
					let v145 = (v129 >> 10u);
					let v146 = (v128 & 2097151u);
					let v147 = (rotate_in(v127, v128, 11u) & 2097151u);
					let v148 = (v127 >> 10u);
					var v149 = v148;
					var v150 = v147;
					var v151 = v146;
					var v152 = v145;
					var v153 = v144;
					var v154 = v143;
					if (v133 != 0u) {
						v149 = (((v133 << 1u) & 31457280u) | v148);
						v150 = (((v133 << 5u) & 31457280u) | v147);
						v151 = (((v133 << 9u) & 31457280u) | v146);
						v152 = (((v133 << 13u) & 31457280u) | v145);
						v153 = (((v133 << 17u) & 31457280u) | v144);
						v154 = (((v133 << 21u) & 31457280u) | v143);
					}
					let v155 = (v131 + 6u);
					let v156 = (v155 < v76);
					let v157 = (!v156);
					var v158 = v127;
					var v159 = v128;
					var v160 = v129;
					var v161 = v130;
					var v162 = v133;
					if v156 {
						let v163 = v78 + (v132 * v83);
						let v164 = neighbors_[v163 * 4u];
						let v165 = neighbors_[v163 * 4u + 1u];
						let v166 = neighbors_[v163 * 4u + 2u];
						let v167 = neighbors_[v163 * 4u + 3u];
						var v168 = 0u;
						if v84 {
							let v169 = v101 + ((v132 + v98) * v83);
							let v170 = neighbors_[v169];
							v168 = v170;
						}
						v158 = v167;
						v159 = v166;
						v160 = v165;
						v161 = v164;
						v162 = v168;
					}
					let v171 = v42 + v154;
					let v172 = pressure_point_[v171];
					let v173 = bitcast<f32>(v172.w);
					let v174 = (bitcast<f32>(v172.x) - v45);
					let v175 = (bitcast<f32>(v172.y) - v46);
					let v176 = (bitcast<f32>(v172.z) - v47);
					let v177 = ((v174 * v174) + ((v175 * v175) + (v99 + (v176 * v176))));
					let v178 = min(max((1f - (v40 * sqrt(v177))), 0f), 1f);
					let v179 = (0.5f - v178);
					let v180 = ((v179 * ((v179 * ((v179 * ((v179 * ((v179 * ((v179 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v181 = ((v178 * v178) * v180);
					let v182 = (v173 * v181);
					let v183 = v50 + v154;
					let v184 = motion_[v183];
					let v185 = min(max((1f - ((v67 * v177) * 0.20661156f)), 0f), 1f);
					let v186 = (v185 * v185);
					let v187 = ((((v174 * (bitcast<f32>(v184.x) - v53)) + (v175 * (bitcast<f32>(v184.y) - v54))) + (v176 * (bitcast<f32>(v184.z) - v55))) * ((v100 * (v186 * v186)) + ((1f / v177) * ((v72 * (min(max((min(v173, v49) * (-2e+03f)), 0f), 7f) + 1f)) * v181))));
					let v188 = v42 + v153;
					let v189 = pressure_point_[v188];
					let v190 = bitcast<f32>(v189.w);
					let v191 = (bitcast<f32>(v189.x) - v45);
					let v192 = (bitcast<f32>(v189.y) - v46);
					let v193 = (bitcast<f32>(v189.z) - v47);
					let v194 = ((v191 * v191) + ((v192 * v192) + (v99 + (v193 * v193))));
					let v195 = min(max((1f - (v40 * sqrt(v194))), 0f), 1f);
					let v196 = (0.5f - v195);
					let v197 = ((v196 * ((v196 * ((v196 * ((v196 * ((v196 * ((v196 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v198 = ((v195 * v195) * v197);
					let v199 = (v190 * v198);
					let v200 = v50 + v153;
					let v201 = motion_[v200];
					let v202 = min(max((1f - ((v67 * v194) * 0.20661156f)), 0f), 1f);
					let v203 = (v202 * v202);
					let v204 = ((((v191 * (bitcast<f32>(v201.x) - v53)) + (v192 * (bitcast<f32>(v201.y) - v54))) + (v193 * (bitcast<f32>(v201.z) - v55))) * ((v100 * (v203 * v203)) + ((1f / v194) * ((v72 * (min(max((min(v190, v49) * (-2e+03f)), 0f), 7f) + 1f)) * v198))));
					let v205 = v42 + v152;
					let v206 = pressure_point_[v205];
					let v207 = bitcast<f32>(v206.w);
					let v208 = (bitcast<f32>(v206.x) - v45);
					let v209 = (bitcast<f32>(v206.y) - v46);
					let v210 = (bitcast<f32>(v206.z) - v47);
					let v211 = ((v208 * v208) + ((v209 * v209) + (v99 + (v210 * v210))));
					let v212 = min(max((1f - (v40 * sqrt(v211))), 0f), 1f);
					let v213 = (0.5f - v212);
					let v214 = ((v213 * ((v213 * ((v213 * ((v213 * ((v213 * ((v213 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v215 = ((v212 * v212) * v214);
					let v216 = (v207 * v215);
					let v217 = v50 + v152;
					let v218 = motion_[v217];
					let v219 = min(max((1f - ((v67 * v211) * 0.20661156f)), 0f), 1f);
					let v220 = (v219 * v219);
					let v221 = ((((v208 * (bitcast<f32>(v218.x) - v53)) + (v209 * (bitcast<f32>(v218.y) - v54))) + (v210 * (bitcast<f32>(v218.z) - v55))) * ((v100 * (v220 * v220)) + ((1f / v211) * ((v72 * (min(max((min(v207, v49) * (-2e+03f)), 0f), 7f) + 1f)) * v215))));
					let v222 = v42 + v151;
					let v223 = pressure_point_[v222];
					let v224 = bitcast<f32>(v223.w);
					let v225 = (bitcast<f32>(v223.x) - v45);
					let v226 = (bitcast<f32>(v223.y) - v46);
					let v227 = (bitcast<f32>(v223.z) - v47);
					let v228 = ((v225 * v225) + ((v226 * v226) + (v99 + (v227 * v227))));
					let v229 = min(max((1f - (v40 * sqrt(v228))), 0f), 1f);
					let v230 = (0.5f - v229);
					let v231 = ((v230 * ((v230 * ((v230 * ((v230 * ((v230 * ((v230 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v232 = ((v229 * v229) * v231);
					let v233 = (v224 * v232);
					let v234 = v50 + v151;
					let v235 = motion_[v234];
					let v236 = min(max((1f - ((v67 * v228) * 0.20661156f)), 0f), 1f);
					let v237 = (v236 * v236);
					let v238 = ((((v225 * (bitcast<f32>(v235.x) - v53)) + (v226 * (bitcast<f32>(v235.y) - v54))) + (v227 * (bitcast<f32>(v235.z) - v55))) * ((v100 * (v237 * v237)) + ((1f / v228) * ((v72 * (min(max((min(v224, v49) * (-2e+03f)), 0f), 7f) + 1f)) * v232))));
					let v239 = v42 + v150;
					let v240 = pressure_point_[v239];
					let v241 = bitcast<f32>(v240.w);
					let v242 = (bitcast<f32>(v240.x) - v45);
					let v243 = (bitcast<f32>(v240.y) - v46);
					let v244 = (bitcast<f32>(v240.z) - v47);
					let v245 = ((v242 * v242) + ((v243 * v243) + (v99 + (v244 * v244))));
					let v246 = min(max((1f - (v40 * sqrt(v245))), 0f), 1f);
					let v247 = (0.5f - v246);
					let v248 = ((v247 * ((v247 * ((v247 * ((v247 * ((v247 * ((v247 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v249 = ((v246 * v246) * v248);
					let v250 = (v241 * v249);
					let v251 = v50 + v150;
					let v252 = motion_[v251];
					let v253 = min(max((1f - ((v67 * v245) * 0.20661156f)), 0f), 1f);
					let v254 = (v253 * v253);
					let v255 = ((((v242 * (bitcast<f32>(v252.x) - v53)) + (v243 * (bitcast<f32>(v252.y) - v54))) + (v244 * (bitcast<f32>(v252.z) - v55))) * ((v100 * (v254 * v254)) + ((1f / v245) * ((v72 * (min(max((min(v241, v49) * (-2e+03f)), 0f), 7f) + 1f)) * v249))));
					let v256 = v42 + v149;
					let v257 = pressure_point_[v256];
					let v258 = bitcast<f32>(v257.w);
					let v259 = (bitcast<f32>(v257.x) - v45);
					let v260 = (bitcast<f32>(v257.y) - v46);
					let v261 = (bitcast<f32>(v257.z) - v47);
					let v262 = ((v259 * v259) + ((v260 * v260) + (v99 + (v261 * v261))));
					let v263 = min(max((1f - (v40 * sqrt(v262))), 0f), 1f);
					let v264 = (0.5f - v263);
					let v265 = ((v264 * ((v264 * ((v264 * ((v264 * ((v264 * ((v264 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
					let v266 = ((v263 * v263) * v265);
					let v267 = ((((((v134 + (v174 * v181)) + (v191 * v198)) + (v208 * v215)) + (v225 * v232)) + (v242 * v249)) + (v259 * v266));
					let v268 = ((((((v135 + (v175 * v181)) + (v192 * v198)) + (v209 * v215)) + (v226 * v232)) + (v243 * v249)) + (v260 * v266));
					let v269 = ((((((v136 + (v176 * v181)) + (v193 * v198)) + (v210 * v215)) + (v227 * v232)) + (v244 * v249)) + (v261 * v266));
					let v270 = (v258 * v266);
					let v271 = ((((((v137 + (v174 * v182)) + (v191 * v199)) + (v208 * v216)) + (v225 * v233)) + (v242 * v250)) + (v259 * v270));
					let v272 = ((((((v138 + (v175 * v182)) + (v192 * v199)) + (v209 * v216)) + (v226 * v233)) + (v243 * v250)) + (v260 * v270));
					let v273 = ((((((v139 + (v176 * v182)) + (v193 * v199)) + (v210 * v216)) + (v227 * v233)) + (v244 * v250)) + (v261 * v270));
					let v274 = v50 + v149;
					let v275 = motion_[v274];
					let v276 = min(max((1f - ((v67 * v262) * 0.20661156f)), 0f), 1f);
					let v277 = (v276 * v276);
					let v278 = ((((v259 * (bitcast<f32>(v275.x) - v53)) + (v260 * (bitcast<f32>(v275.y) - v54))) + (v261 * (bitcast<f32>(v275.z) - v55))) * ((v100 * (v277 * v277)) + ((1f / v262) * ((v72 * (min(max((min(v258, v49) * (-2e+03f)), 0f), 7f) + 1f)) * v266))));
					let v279 = ((((((v140 + (v174 * v187)) + (v191 * v204)) + (v208 * v221)) + (v225 * v238)) + (v242 * v255)) + (v259 * v278));
					let v280 = ((((((v141 + (v175 * v187)) + (v192 * v204)) + (v209 * v221)) + (v226 * v238)) + (v243 * v255)) + (v260 * v278));
					let v281 = ((((((v142 + (v176 * v187)) + (v193 * v204)) + (v210 * v221)) + (v227 * v238)) + (v244 * v255)) + (v261 * v278));
					if v157 {
						v118 = v267;
						v119 = v268;
						v120 = v269;
						v121 = v271;
						v122 = v272;
						v123 = v273;
						v124 = v279;
						v125 = v280;
						v126 = v281;
						break;
					}
					else {
						v102 = v158;
						v103 = v159;
						v104 = v160;
						v105 = v161;
						v106 = v155;
						v107 = (v132 + 1u);
						v108 = v162;
						v109 = v267;
						v110 = v268;
						v111 = v269;
						v112 = v271;
						v113 = v272;
						v114 = v273;
						v115 = v279;
						v116 = v280;
						v117 = v281;
						continue;
					}
				}
				v89 = v118;
				v90 = v119;
				v91 = v120;
				v92 = v121;
				v93 = v122;
				v94 = v123;
				v95 = v124;
				v96 = v125;
				v97 = v126;
			}
			let v282 = (v39 * v71);
			let v283 = (v282 * v89);
			let v284 = (v282 * v90);
			let v285 = (v282 * v91);
			let v286 = ((v282 * v92) + (v49 * v283));
			let v287 = ((v282 * v93) + (v49 * v284));
			let v288 = ((v282 * v94) + (v49 * v285));
			let v289 = (min(v49, v61) - (abs((v49 - v61)) * 0.7f));
			var v290 = 0f;
			if ((v52.w & 1073741824u) != 0u) {
				let v291 = bitcast<f32>(signature_[1u].w);
				let v292 = bitcast<f32>(signature_[2u].x);
				let v293 = bitcast<f32>(signature_[2u].y);
				let v294 = min(max((min((v61 * (-1.5f)), 0.008f) - v61), 0f), min((min(((v37 * 4e+02f) * sqrt((((v291 * v291) + (v292 * v292)) + (v293 * v293)))), 101f) / (v41 * v41)), 0.07f));
				v290 = v294;
			}
			let v295 = (v37 * 3.2f);
			let v296 = (signature_[8u].z != 0u);
			var v297 = 0u;
			if v296 {
				let v298 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
				let v299 = bitcast<f32>(signature_[6u].z);
				let v300 = bitcast<f32>(signature_[6u].w);
				let v301 = bitcast<f32>(signature_[7u].x);
				let v302 = (((v299 * v299) + (v300 * v300)) + (v301 * v301));
				var v303 = f32();
				var v304 = f32();
				var v305 = f32();
				var v306 = f32();
				var v307 = f32();
				var v308 = f32();
				var v309 = f32();
				var v310 = f32();
				var v311 = f32();
				var v312 = true;
				if (!((abs(v298) * v302) < 1e-20f)) {
					let v313 = sqrt(v302);
					let v314 = (v313 * (-v298));
					let v315 = (1f / v313);
					let v316 = (v299 * v315);
					let v317 = (v300 * v315);
					let v318 = (v301 * v315);
					let v319 = (abs(v314) < 0.03f);
					var v320 = f32();
					var v321 = true;
					if (!v319) {
						v320 = sin(v314);
						v321 = false;
					}
					var v322 = v320;
					if v321 {
						v322 = (v314 * (1f - ((v314 * v314) / 6f)));
					}
					let v323 = select((1f - cos(v314)), (v314 * (v322 * 0.5f)), v319);
					let v324 = bitcast<f32>(signature_[2u].w);
					let v325 = bitcast<f32>(signature_[3u].x);
					let v326 = bitcast<f32>(signature_[3u].y);
					let v327 = ((v317 * v326) - (v318 * v325));
					let v328 = ((v318 * v324) - (v316 * v326));
					let v329 = ((v316 * v325) - (v317 * v324));
					let v330 = bitcast<f32>(signature_[3u].z);
					let v331 = bitcast<f32>(signature_[3u].w);
					let v332 = bitcast<f32>(signature_[4u].x);
					let v333 = ((v317 * v332) - (v318 * v331));
					let v334 = ((v318 * v330) - (v316 * v332));
					let v335 = ((v316 * v331) - (v317 * v330));
					let v336 = bitcast<f32>(signature_[4u].y);
					let v337 = bitcast<f32>(signature_[4u].z);
					let v338 = bitcast<f32>(signature_[4u].w);
					let v339 = ((v317 * v338) - (v318 * v337));
					let v340 = ((v318 * v336) - (v316 * v338));
					let v341 = ((v316 * v337) - (v317 * v336));
					v303 = ((v338 + (v322 * v341)) + (v323 * ((v316 * v340) - (v317 * v339))));
					v304 = ((v337 + (v322 * v340)) + (v323 * ((v318 * v339) - (v316 * v341))));
					v305 = ((v336 + (v322 * v339)) + (v323 * ((v317 * v341) - (v318 * v340))));
					v306 = ((v332 + (v322 * v335)) + (v323 * ((v316 * v334) - (v317 * v333))));
					v307 = ((v331 + (v322 * v334)) + (v323 * ((v318 * v333) - (v316 * v335))));
					v308 = ((v330 + (v322 * v333)) + (v323 * ((v317 * v335) - (v318 * v334))));
					v309 = ((v324 + (v322 * v327)) + (v323 * ((v317 * v329) - (v318 * v328))));
					v310 = ((v325 + (v322 * v328)) + (v323 * ((v318 * v327) - (v316 * v329))));
					v311 = ((v326 + (v322 * v329)) + (v323 * ((v316 * v328) - (v317 * v327))));
					v312 = false;
				}
				var v342 = v311;
				var v343 = v310;
				var v344 = v309;
				var v345 = v308;
				var v346 = v307;
				var v347 = v306;
				var v348 = v305;
				var v349 = v304;
				var v350 = v303;
				if v312 {
					v342 = bitcast<f32>(signature_[3u].y);
					v343 = bitcast<f32>(signature_[3u].x);
					v344 = bitcast<f32>(signature_[2u].w);
					v345 = bitcast<f32>(signature_[3u].z);
					v346 = bitcast<f32>(signature_[3u].w);
					v347 = bitcast<f32>(signature_[4u].x);
					v348 = bitcast<f32>(signature_[4u].y);
					v349 = bitcast<f32>(signature_[4u].z);
					v350 = bitcast<f32>(signature_[4u].w);
				}
				let v351 = (v45 - (bitcast<f32>(signature_[5u].x) - (v298 * bitcast<f32>(signature_[5u].w))));
				let v352 = (v46 - (bitcast<f32>(signature_[5u].y) - (v298 * bitcast<f32>(signature_[6u].x))));
				let v353 = (v47 - (bitcast<f32>(signature_[5u].z) - (v298 * bitcast<f32>(signature_[6u].y))));
				let v354 = (((v344 * v351) + (v343 * v352)) + (v342 * v353));
				let v355 = (((v345 * v351) + (v346 * v352)) + (v347 * v353));
				let v356 = (((v348 * v351) + (v349 * v352)) + (v350 * v353));
				let v357 = (bitcast<f32>(signature_[7u].y) - v295);
				let v358 = (bitcast<f32>(signature_[7u].z) - v295);
				let v359 = (bitcast<f32>(signature_[7u].w) - v295);
				var v360 = 0u;
				if (max(max((abs(v354) - v357), (abs(v355) - v358)), (abs(v356) - v359)) > 0f) {
					let v361 = ((((select(0u, 2u, (v355 > v358)) | u32((v355 < (-v358)))) << 2u) | (select(0u, 2u, (v354 > v357)) | u32((v354 < (-v357))))) | ((select(0u, 2u, (v356 > v359)) | u32((v356 < (-v359)))) << 4u));
					v360 = v361;
				}
				v297 = v360;
			}
			let v362 = signature_[23u].x;
			let v363 = (signature_[23u].y != 0u);
			var v364 = 0u;
			var v365 = 0u;
			var v366 = 0u;
			if v363 {
				let v367 = v362 * 2u + v34;
				let v368 = signature_[20u].z;
				let v369 = v368 + v34 * 2u;
				let v370 = nearby_[v367];
				v364 = v370.x;
				v365 = v83;
				v366 = v369;
			}
			let v371 = bitcast<f32>(signature_[1u].w);
			let v372 = bitcast<f32>(signature_[2u].x);
			let v373 = bitcast<f32>(signature_[2u].y);
			let v374 = bitcast<f32>(signature_[1u].x);
			let v375 = (v374 * bitcast<f32>(signature_[18u].w));
			let v376 = ((v371 * v374) + (v95 * v375));
			let v377 = ((v372 * v374) + (v96 * v375));
			let v378 = ((v373 * v374) + (v97 * v375));
			var v379 = f32();
			var v380 = f32();
			var v381 = f32();
			var v382 = true;
			if ((v364 | v297) != 0u) {
				var v383 = 0u;
				if (v297 != 0u) {
					let v384 = (v374 + bitcast<f32>(signature_[1u].y));
					let v385 = bitcast<f32>(signature_[6u].z);
					let v386 = bitcast<f32>(signature_[6u].w);
					let v387 = bitcast<f32>(signature_[7u].x);
					let v388 = (((v385 * v385) + (v386 * v386)) + (v387 * v387));
					var v389 = f32();
					var v390 = f32();
					var v391 = f32();
					var v392 = f32();
					var v393 = f32();
					var v394 = f32();
					var v395 = f32();
					var v396 = f32();
					var v397 = f32();
					var v398 = true;
					if (!((abs(v384) * v388) < 1e-20f)) {
						let v399 = sqrt(v388);
						let v400 = (v399 * (-v384));
						let v401 = (1f / v399);
						let v402 = (v385 * v401);
						let v403 = (v386 * v401);
						let v404 = (v387 * v401);
						let v405 = (abs(v400) < 0.03f);
						var v406 = f32();
						var v407 = true;
						if (!v405) {
							v406 = sin(v400);
							v407 = false;
						}
						var v408 = v406;
						if v407 {
							v408 = (v400 * (1f - ((v400 * v400) / 6f)));
						}
						let v409 = select((1f - cos(v400)), (v400 * (v408 * 0.5f)), v405);
						let v410 = bitcast<f32>(signature_[2u].w);
						let v411 = bitcast<f32>(signature_[3u].x);
						let v412 = bitcast<f32>(signature_[3u].y);
						let v413 = ((v403 * v412) - (v404 * v411));
						let v414 = ((v404 * v410) - (v402 * v412));
						let v415 = ((v402 * v411) - (v403 * v410));
						let v416 = bitcast<f32>(signature_[3u].z);
						let v417 = bitcast<f32>(signature_[3u].w);
						let v418 = bitcast<f32>(signature_[4u].x);
						let v419 = ((v403 * v418) - (v404 * v417));
						let v420 = ((v404 * v416) - (v402 * v418));
						let v421 = ((v402 * v417) - (v403 * v416));
						let v422 = bitcast<f32>(signature_[4u].y);
						let v423 = bitcast<f32>(signature_[4u].z);
						let v424 = bitcast<f32>(signature_[4u].w);
						let v425 = ((v403 * v424) - (v404 * v423));
						let v426 = ((v404 * v422) - (v402 * v424));
						let v427 = ((v402 * v423) - (v403 * v422));
						v389 = ((v424 + (v408 * v427)) + (v409 * ((v402 * v426) - (v403 * v425))));
						v390 = ((v423 + (v408 * v426)) + (v409 * ((v404 * v425) - (v402 * v427))));
						v391 = ((v422 + (v408 * v425)) + (v409 * ((v403 * v427) - (v404 * v426))));
						v392 = ((v418 + (v408 * v421)) + (v409 * ((v402 * v420) - (v403 * v419))));
						v393 = ((v417 + (v408 * v420)) + (v409 * ((v404 * v419) - (v402 * v421))));
						v394 = ((v416 + (v408 * v419)) + (v409 * ((v403 * v421) - (v404 * v420))));
						v395 = ((v410 + (v408 * v413)) + (v409 * ((v403 * v415) - (v404 * v414))));
						v396 = ((v411 + (v408 * v414)) + (v409 * ((v404 * v413) - (v402 * v415))));
						v397 = ((v412 + (v408 * v415)) + (v409 * ((v402 * v414) - (v403 * v413))));
						v398 = false;
					}
					var v428 = v397;
					var v429 = v396;
					var v430 = v395;
					var v431 = v394;
					var v432 = v393;
					var v433 = v392;
					var v434 = v391;
					var v435 = v390;
					var v436 = v389;
					if v398 {
						v428 = bitcast<f32>(signature_[3u].y);
						v429 = bitcast<f32>(signature_[3u].x);
						v430 = bitcast<f32>(signature_[2u].w);
						v431 = bitcast<f32>(signature_[3u].z);
						v432 = bitcast<f32>(signature_[3u].w);
						v433 = bitcast<f32>(signature_[4u].x);
						v434 = bitcast<f32>(signature_[4u].y);
						v435 = bitcast<f32>(signature_[4u].z);
						v436 = bitcast<f32>(signature_[4u].w);
					}
					let v437 = (v45 - (bitcast<f32>(signature_[5u].x) - (v384 * bitcast<f32>(signature_[5u].w))));
					let v438 = (v46 - (bitcast<f32>(signature_[5u].y) - (v384 * bitcast<f32>(signature_[6u].x))));
					let v439 = (v47 - (bitcast<f32>(signature_[5u].z) - (v384 * bitcast<f32>(signature_[6u].y))));
					let v440 = (((v430 * v437) + (v429 * v438)) + (v428 * v439));
					let v441 = (((v431 * v437) + (v432 * v438)) + (v433 * v439));
					let v442 = (((v434 * v437) + (v435 * v438)) + (v436 * v439));
					let v443 = bitcast<f32>(signature_[7u].y);
					let v444 = bitcast<f32>(signature_[7u].z);
					let v445 = bitcast<f32>(signature_[7u].w);
					var v446 = v297;
					var v447 = 0u;
					var v448 = u32();
					loop {
						let v449 = v446;
						let v450 = v447;
						let v451 = countTrailingZeros(v449);
						let v452 = select(0f, 1f, (v451 < 2u));
						let v453 = select(0f, 1f, ((v451 & 30u) == 2u));
						let v454 = select(0f, 1f, (v451 > 3u));
						let v455 = ((v451 & 1u) == 0u);
						let v456 = select((-v454), v454, v455);
						let v457 = select((-v453), v453, v455);
						let v458 = select((-v452), v452, v455);
						let v459 = (((v445 * v454) + ((v443 * v452) + (v444 * v453))) + ((v442 * v456) + ((v440 * v458) + (v441 * v457))));
						let v460 = ((v434 * v456) + ((v430 * v458) + (v431 * v457)));
						let v461 = ((v435 * v456) + ((v429 * v458) + (v432 * v457)));
						let v462 = ((v436 * v456) + ((v428 * v458) + (v433 * v457)));
						var v463 = 0u;
						if (v450 != 0u) {
							var v464 = v450;
							var v465 = u32();
							loop {
								let v466 = v464;
								let v467 = (v466 + 4294967295u);
								let v468 = v467 * 2u;
								let v469 = stack[v468 * 4u + 106u];
								var v470 = v466;
								var v471 = true;
								if (bitcast<f32>(v469) > v459) {
									if (v466 < 5u) {
										let v472 = v466 * 2u;
										let v473 = stack[v468 * 4u + 103u];
										let v474 = stack[v468 * 4u + 104u];
										let v475 = stack[v468 * 4u + 105u];
										let v476 = stack[v468 * 4u + 106u];
										let v477 = stack[v468 * 4u + 107u];
										let v478 = stack[v468 * 4u + 108u];
										let v479 = stack[v468 * 4u + 109u];
										let v480 = stack[v468 * 4u + 110u];
										stack[v472 * 4u + 103u] = v473;
										stack[v472 * 4u + 104u] = v474;
										stack[v472 * 4u + 105u] = v475;
										stack[v472 * 4u + 106u] = v476;
										stack[v472 * 4u + 107u] = v477;
										stack[v472 * 4u + 108u] = v478;
										stack[v472 * 4u + 109u] = v479;
										stack[v472 * 4u + 110u] = v480;
									}
									v470 = 0u;
									v471 = (v467 == 0u);
								}
								if v471 {
									v465 = v470;
									break;
								}
								else {
									v464 = v467;
									continue;
								}
							}
							v463 = v465;
						}
						if (v463 < 5u) {
							let v481 = v463 * 2u;
							stack[v481 * 4u + 103u] = bitcast<u32>(v460);
							stack[v481 * 4u + 104u] = bitcast<u32>(v461);
							stack[v481 * 4u + 105u] = bitcast<u32>(v462);
							stack[v481 * 4u + 106u] = bitcast<u32>(v459);
							stack[v481 * 4u + 107u] = 1065353216u;
							stack[v481 * 4u + 108u] = 4294967295u;
							stack[v481 * 4u + 109u] = 0u;
							stack[v481 * 4u + 110u] = 2137108966u;
						}
						let v482 = (min(v450, 4u) + 1u);
						let v483 = ((v449 + 4294967295u) & v449);
						if (v483 == 0u) {
							v448 = v482;
							break;
						}
						else {
							v446 = v483;
							v447 = v482;
							continue;
						}
					}
					v383 = v448;
				}
				let v484 = (v364 != 0u);
				var v485 = v383;
				if v484 {
					let v486 = (v364 != 1u);
					let v487 = signature_[13u].x;
					var v488 = 0u;
					var v489 = v383;
					var v490 = u32();
					loop {
						let v491 = v488;
						let v492 = v489;
						let v493 = v366 + (v491 * v365) * 2u;
						let v494 = contacts_[v493];
						let v495 = bitcast<f32>(v494.x);
						let v496 = bitcast<f32>(v494.y);
						let v497 = bitcast<f32>(v494.z);
						let v498 = bitcast<f32>(v494.w);
						let v499 = contacts_[v493 + 1u];
						let v500 = bitcast<f32>(v499.x);
						let v501 = bitcast<f32>(v499.y);
						let v502 = bitcast<f32>(v499.z);
						let v503 = (v499.w & 4095u);
						var v504 = 0f;
						if v486 {
							let v505 = v487 + v503 * 27u;
							let v506 = colliders_[v505 + 26u];
							v504 = ((bitcast<f32>(v506.y) + bitcast<f32>(v506.z)) + bitcast<f32>(v506.w));
						}
						let v507 = (v499.w >> 12u);
						let v508 = (((v500 * v500) + (v501 * v501)) + (v502 * v502));
						let v509 = (v508 > 0f);
						let v510 = (((v495 * v500) + (v496 * v501)) + (v497 * v502));
						let v511 = ((v510 < 0f) & ((v510 * v510) > (v508 * 0.85f)));
						let v512 = select(3e+38f, v504, (v504 > 0f));
						var v513 = 0u;
						if (v492 != 0u) {
							var v514 = v492;
							var v515 = u32();
							loop {
								let v516 = v514;
								let v517 = (v516 + 4294967295u);
								let v518 = v517 * 2u;
								let v519 = stack[v518 * 4u + 106u];
								var v520 = v516;
								var v521 = true;
								if (bitcast<f32>(v519) > v498) {
									if (v516 < 5u) {
										let v522 = v516 * 2u;
										let v523 = stack[v518 * 4u + 103u];
										let v524 = stack[v518 * 4u + 104u];
										let v525 = stack[v518 * 4u + 105u];
										let v526 = stack[v518 * 4u + 106u];
										let v527 = stack[v518 * 4u + 107u];
										let v528 = stack[v518 * 4u + 108u];
										let v529 = stack[v518 * 4u + 109u];
										let v530 = stack[v518 * 4u + 110u];
										stack[v522 * 4u + 103u] = v523;
										stack[v522 * 4u + 104u] = v524;
										stack[v522 * 4u + 105u] = v525;
										stack[v522 * 4u + 106u] = v526;
										stack[v522 * 4u + 107u] = v527;
										stack[v522 * 4u + 108u] = v528;
										stack[v522 * 4u + 109u] = v529;
										stack[v522 * 4u + 110u] = v530;
									}
									v520 = 0u;
									v521 = (v517 == 0u);
								}
								if v521 {
									v515 = v520;
									break;
								}
								else {
									v514 = v517;
									continue;
								}
							}
							v513 = v515;
						}
						if (v513 < 5u) {
							let v531 = v513 * 2u;
							stack[v531 * 4u + 103u] = bitcast<u32>(v495);
							stack[v531 * 4u + 104u] = bitcast<u32>(v496);
							stack[v531 * 4u + 105u] = bitcast<u32>(v497);
							stack[v531 * 4u + 106u] = bitcast<u32>(v498);
							stack[v531 * 4u + 107u] = 1065353216u;
							stack[v531 * 4u + 108u] = v503;
							stack[v531 * 4u + 109u] = ((select(0u, 1048576u, v509) | v507) | select(0u, 2097152u, v511));
							stack[v531 * 4u + 110u] = bitcast<u32>(v512);
						}
						let v532 = (min(v492, 4u) + 1u);
						let v533 = (v491 + 1u);
						if (v533 == v364) {
							v490 = v532;
							break;
						}
						else {
							v488 = v533;
							v489 = v532;
							continue;
						}
					}
					v485 = v490;
				}
				stack[102u] = v485;
				let v534 = (v485 > 1u);
				if ((v364 != 0u) & v534) {
					var v535 = 0u;
					loop {
						let v536 = v535;
						let v537 = v536 * 2u;
						let v538 = stack[v537 * 4u + 106u];
						stack[v536 * 4u] = bitcast<u32>(bitcast<f32>(v538));
						let v539 = stack[v537 * 4u + 103u];
						let v540 = stack[v537 * 4u + 104u];
						let v541 = stack[v537 * 4u + 105u];
						stack[v536 * 4u + 1u] = v539;
						stack[v536 * 4u + 2u] = v540;
						stack[v536 * 4u + 3u] = v541;
						let v542 = (v536 + 1u);
						if (v542 == v485) {
							break;
						}
						else {
							v535 = v542;
							continue;
						}
					}
					let v543 = stack[0u];
					let v544 = bitcast<f32>(v543);
					var v545 = 0u;
					loop {
						let v546 = v545;
						let v547 = stack[v546 * 4u];
						let v548 = stack[v546 * 4u + 1u];
						let v549 = bitcast<f32>(v548);
						let v550 = stack[v546 * 4u + 2u];
						let v551 = bitcast<f32>(v550);
						let v552 = stack[v546 * 4u + 3u];
						let v553 = bitcast<f32>(v552);
						var v554 = v553;
						var v555 = v551;
						var v556 = v549;
						var v557 = bitcast<f32>(v547);
						var v558 = 0u;
						var v559 = f32();
						var v560 = f32();
						var v561 = f32();
						var v562 = f32();
						loop {
							let v563 = v554;
							let v564 = v555;
							let v565 = v556;
							let v566 = v557;
							let v567 = v558;
							let v568 = stack[v567 * 4u + 1u];
							let v569 = bitcast<f32>(v568);
							let v570 = stack[v567 * 4u + 2u];
							let v571 = bitcast<f32>(v570);
							let v572 = stack[v567 * 4u + 3u];
							let v573 = bitcast<f32>(v572);
							let v574 = min(max((((((v549 * v569) + (v551 * v571)) + (v553 * v573)) + (-0.42f)) * 16.666666f), 0f), 1f);
							var v575 = v566;
							var v576 = v565;
							var v577 = v564;
							var v578 = v563;
							if (!((v567 == v546) | (v574 == 0f))) {
								let v579 = stack[v567 * 4u];
								let v580 = bitcast<f32>(v579);
								let v581 = (max((v544 * (1f - (((v565 * v569) + (v564 * v571)) + (v563 * v573)))), 0f) + 1e-09f);
								let v582 = min(max(((((v566 - v580) * 0.5f) / v581) + 0.5f), 0f), 1f);
								let v583 = (v574 * v582);
								let v584 = (v565 + ((v569 - v565) * v583));
								let v585 = (v564 + ((v571 - v564) * v583));
								let v586 = (v563 + ((v573 - v563) * v583));
								let v587 = inverseSqrt((((v586 * v586) + ((v584 * v584) + (v585 * v585))) + 1e-30f));
								v575 = (v566 + (v583 * ((v580 - v566) - (v581 * (1f - v582)))));
								v576 = (v587 * v584);
								v577 = (v587 * v585);
								v578 = (v587 * v586);
							}
							let v588 = (v567 + 1u);
							if (v588 == v485) {
								v559 = v575;
								v560 = v576;
								v561 = v577;
								v562 = v578;
								break;
							}
							else {
								v554 = v578;
								v555 = v577;
								v556 = v576;
								v557 = v575;
								v558 = v588;
								continue;
							}
						}
						let v589 = v546 * 2u;
						stack[v589 * 4u + 106u] = bitcast<u32>(v559);
						stack[v589 * 4u + 103u] = bitcast<u32>(v560);
						stack[v589 * 4u + 104u] = bitcast<u32>(v561);
						stack[v589 * 4u + 105u] = bitcast<u32>(v562);
						let v590 = (v546 + 1u);
						if (v590 == v485) {
							break;
						}
						else {
							v545 = v590;
							continue;
						}
					}
				}
				if v534 {
					var v591 = 1u;
					loop {
						let v592 = v591;
						let v593 = v592 * 2u;
						let v594 = stack[v593 * 4u + 107u];
						let v595 = stack[v593 * 4u + 103u];
						let v596 = bitcast<f32>(v595);
						let v597 = stack[v593 * 4u + 104u];
						let v598 = bitcast<f32>(v597);
						let v599 = stack[v593 * 4u + 105u];
						let v600 = bitcast<f32>(v599);
						var v601 = bitcast<f32>(v594);
						var v602 = 0u;
						var v603 = f32();
						loop {
							let v604 = v601;
							let v605 = v602;
							let v606 = v605 * 2u;
							let v607 = stack[v606 * 4u + 103u];
							let v608 = stack[v606 * 4u + 104u];
							let v609 = stack[v606 * 4u + 105u];
							let v610 = (v604 * (1f - min(max((((((v596 * bitcast<f32>(v607)) + (v598 * bitcast<f32>(v608))) + (v600 * bitcast<f32>(v609))) + (-0.42f)) * 16.666666f), 0f), 1f)));
							let v611 = (v605 + 1u);
							if (v611 == v592) {
								v603 = v610;
								break;
							}
							else {
								v601 = v610;
								v602 = v611;
								continue;
							}
						}
						stack[v593 * 4u + 107u] = bitcast<u32>(v603);
						let v612 = (v592 + 1u);
						if (v612 == v485) {
							break;
						}
						else {
							v591 = v612;
							continue;
						}
					}
				}
				let v613 = (v66 * bitcast<f32>(materials_[v57 + 1u].y));
				let v614 = ((v71 * 0.5f) / v37);
				let v615 = (v41 * v41);
				let v616 = ((v615 * v374) / (v38 * bitcast<f32>(materials_[v57 + 1u].x)));
				let v617 = motion_[v51];
				var v618 = v285;
				var v619 = v284;
				var v620 = v283;
				var v621 = v288;
				var v622 = v287;
				var v623 = v286;
				var v624 = v485;
				if ((v617.w & 268435456u) != 0u) {
					var v625 = 0u;
					var v626 = 0u;
					var v627 = 0u;
					if v363 {
						let v628 = v362 * 2u + v34;
						let v629 = signature_[20u].z;
						let v630 = v629 + v34 * 2u;
						let v631 = nearby_[v628];
						v625 = v631.x;
						v626 = v83;
						v627 = v630;
					}
					let v632 = (v37 * 4.6f);
					let v633 = neighbor_count_[v74];
					var v634 = v285;
					var v635 = v284;
					var v636 = v283;
					var v637 = v288;
					var v638 = v287;
					var v639 = v286;
					var v640 = v485;
					if ((v633 + 4294967295u) < 4294967294u) {
						let v641 = (v625 != 0u);
						let v642 = (((signature_[17u].x + 5u) / 6u) << 2u);
						let v643 = signature_[20u].z;
						let v644 = signature_[13u].x;
						let v645 = signature_[15u].x;
						let v646 = v77 * 4u + v34;
						var v647 = 0u;
						var v648 = 0u;
						var v649 = 0u;
						var v650 = 0u;
						var v651 = 0u;
						var v652 = 0u;
						var v653 = 0u;
						var v654 = v285;
						var v655 = v284;
						var v656 = v283;
						var v657 = v288;
						var v658 = v287;
						var v659 = v286;
						var v660 = f32();
						var v661 = f32();
						var v662 = f32();
						var v663 = f32();
						var v664 = f32();
						var v665 = f32();
						loop {
							let v666 = v647;
							let v667 = v648;
							let v668 = v649;
							let v669 = v650;
							let v670 = v651;
							let v671 = v652;
							let v672 = v653;
							let v673 = v654;
							let v674 = v655;
							let v675 = v656;
							let v676 = v657;
							let v677 = v658;
							let v678 = v659;
							let v679 = (v672 / 6u);
							var v680 = v671;
							var v681 = v670;
							var v682 = v669;
							var v683 = v668;
							var v684 = v667;
							var v685 = v666;
							if ((v679 * 4294967290u) == (0u - v672)) {
								let v686 = v78 + (v679 * v83);
								let v687 = neighbors_[v686 * 4u];
								let v688 = neighbors_[v686 * 4u + 1u];
								let v689 = neighbors_[v686 * 4u + 2u];
								let v690 = neighbors_[v686 * 4u + 3u];
								var v691 = 0u;
								if v84 {
									let v692 = v646 + ((v679 + v642) * v83);
									let v693 = neighbors_[v692];
									v691 = v693;
								}
								let v694 = (v687 & 2097151u);
								let v695 = (rotate_in(v688, v687, 11u) & 2097151u);
								let v696 = (v688 >> 10u);
								let v697 = (v689 & 2097151u);
								let v698 = (rotate_in(v690, v689, 11u) & 2097151u);
								let v699 = (v690 >> 10u);
								var v700 = v694;
								var v701 = v695;
								var v702 = v696;
								var v703 = v699;
								var v704 = v698;
								var v705 = v697;
								if (v691 != 0u) {
									v700 = (((v691 << 21u) & 31457280u) | v694);
									v701 = (((v691 << 17u) & 31457280u) | v695);
									v702 = (((v691 << 13u) & 31457280u) | v696);
									v703 = (((v691 << 1u) & 31457280u) | v699);
									v704 = (((v691 << 5u) & 31457280u) | v698);
									v705 = (((v691 << 9u) & 31457280u) | v697);
								}
								v680 = v700;
								v681 = v701;
								v682 = v702;
								v683 = v703;
								v684 = v704;
								v685 = v705;
							}
							let v706 = v42 + v680;
							let v707 = pressure_point_[v706];
							let v708 = (bitcast<f32>(v707.x) - v45);
							let v709 = (bitcast<f32>(v707.y) - v46);
							let v710 = (bitcast<f32>(v707.z) - v47);
							var v711 = 0u;
							var v712 = 0u;
							var v713 = 0u;
							if v363 {
								let v714 = v362 * 2u + v680;
								let v715 = v643 + v680 * 2u;
								let v716 = nearby_[v714];
								v711 = v716.x;
								v712 = v83;
								v713 = v715;
							}
							var v717 = 1f;
							var v718 = 0f;
							var v719 = 0f;
							var v720 = 0f;
							var v721 = 0f;
							var v722 = 0f;
							var v723 = 0f;
							var v724 = 0u;
							var v725 = 0f;
							var v726 = 0f;
							var v727 = 0f;
							if v641 {
								let v728 = (v711 != 0u);
								var v729 = 0u;
								var v730 = 1f;
								var v731 = 0f;
								var v732 = 0f;
								var v733 = 0f;
								var v734 = 0f;
								var v735 = 0f;
								var v736 = 0f;
								var v737 = 0u;
								var v738 = 0f;
								var v739 = 0f;
								var v740 = 0f;
								var v741 = f32();
								var v742 = f32();
								var v743 = f32();
								var v744 = u32();
								var v745 = f32();
								var v746 = f32();
								var v747 = f32();
								var v748 = f32();
								var v749 = f32();
								var v750 = f32();
								var v751 = f32();
								loop {
									let v752 = v729;
									let v753 = v730;
									let v754 = v731;
									let v755 = v732;
									let v756 = v733;
									let v757 = v734;
									let v758 = v735;
									let v759 = v736;
									let v760 = v737;
									let v761 = v738;
									let v762 = v739;
									let v763 = v740;
									let v764 = v627 + (v752 * v626) * 2u;
									let v765 = contacts_[v764];
									let v766 = bitcast<f32>(v765.x);
									let v767 = bitcast<f32>(v765.y);
									let v768 = bitcast<f32>(v765.z);
									let v769 = bitcast<f32>(v765.w);
									let v770 = contacts_[v764 + 1u];
									let v771 = bitcast<f32>(v770.x);
									let v772 = bitcast<f32>(v770.y);
									let v773 = bitcast<f32>(v770.z);
									var v774 = v763;
									var v775 = v762;
									var v776 = v761;
									var v777 = v760;
									var v778 = v759;
									var v779 = v758;
									var v780 = v757;
									var v781 = v756;
									var v782 = v755;
									var v783 = v754;
									var v784 = v753;
									if v728 {
										var v785 = 0u;
										var v786 = v753;
										var v787 = v754;
										var v788 = v755;
										var v789 = v756;
										var v790 = v757;
										var v791 = v758;
										var v792 = v759;
										var v793 = v760;
										var v794 = v761;
										var v795 = v762;
										var v796 = v763;
										var v797 = f32();
										var v798 = f32();
										var v799 = f32();
										var v800 = u32();
										var v801 = f32();
										var v802 = f32();
										var v803 = f32();
										var v804 = f32();
										var v805 = f32();
										var v806 = f32();
										var v807 = f32();
										loop {
											let v808 = v785;
											let v809 = v786;
											let v810 = v787;
											let v811 = v788;
											let v812 = v789;
											let v813 = v790;
											let v814 = v791;
											let v815 = v792;
											let v816 = v793;
											let v817 = v794;
											let v818 = v795;
											let v819 = v796;
											let v820 = v713 + (v808 * v712) * 2u;
											let v821 = contacts_[v820];
											let v822 = bitcast<f32>(v821.x);
											let v823 = bitcast<f32>(v821.y);
											let v824 = bitcast<f32>(v821.z);
											let v825 = bitcast<f32>(v821.w);
											let v826 = (((v766 * v822) + (v767 * v823)) + (v768 * v824));
											var v827 = v819;
											var v828 = v818;
											var v829 = v817;
											var v830 = v816;
											var v831 = v815;
											var v832 = v814;
											var v833 = v813;
											var v834 = v812;
											var v835 = v811;
											var v836 = v810;
											var v837 = v809;
											if ((!(((v769 + v825) + (((v708 * (v766 - v822)) + (v709 * (v767 - v823))) + (v710 * (v768 - v824)))) >= 0f)) & (!(min(v769, v825) <= 0f))) {
												let v838 = contacts_[v820 + 1u];
												var v839 = v809;
												var v840 = v810;
												var v841 = v811;
												var v842 = v812;
												var v843 = v813;
												var v844 = v814;
												var v845 = v815;
												var v846 = v816;
												var v847 = v817;
												var v848 = v818;
												var v849 = v819;
												if ((((v838.w ^ v770.w) & 4095u) == 0u) & (v826 < v809)) {
													v839 = v826;
													v840 = v766;
													v841 = v767;
													v842 = v768;
													v843 = v771;
													v844 = v772;
													v845 = v773;
													v846 = v770.w;
													v847 = v822;
													v848 = v823;
													v849 = v824;
												}
												v827 = v849;
												v828 = v848;
												v829 = v847;
												v830 = v846;
												v831 = v845;
												v832 = v844;
												v833 = v843;
												v834 = v842;
												v835 = v841;
												v836 = v840;
												v837 = v839;
											}
											let v850 = (v808 + 1u);
											if (v850 == v711) {
												v797 = v827;
												v798 = v828;
												v799 = v829;
												v800 = v830;
												v801 = v831;
												v802 = v832;
												v803 = v833;
												v804 = v834;
												v805 = v835;
												v806 = v836;
												v807 = v837;
												break;
											}
											else {
												v785 = v850;
												v786 = v837;
												v787 = v836;
												v788 = v835;
												v789 = v834;
												v790 = v833;
												v791 = v832;
												v792 = v831;
												v793 = v830;
												v794 = v829;
												v795 = v828;
												v796 = v827;
												continue;
											}
										}
										v774 = v797;
										v775 = v798;
										v776 = v799;
										v777 = v800;
										v778 = v801;
										v779 = v802;
										v780 = v803;
										v781 = v804;
										v782 = v805;
										v783 = v806;
										v784 = v807;
									}
									let v851 = (v752 + 1u);
									if (v851 == v625) {
										v741 = v774;
										v742 = v775;
										v743 = v776;
										v744 = v777;
										v745 = v778;
										v746 = v779;
										v747 = v780;
										v748 = v781;
										v749 = v782;
										v750 = v783;
										v751 = v784;
										break;
									}
									else {
										v729 = v851;
										v730 = v784;
										v731 = v783;
										v732 = v782;
										v733 = v781;
										v734 = v780;
										v735 = v779;
										v736 = v778;
										v737 = v777;
										v738 = v776;
										v739 = v775;
										v740 = v774;
										continue;
									}
								}
								v717 = v751;
								v718 = v750;
								v719 = v749;
								v720 = v748;
								v721 = v747;
								v722 = v746;
								v723 = v745;
								v724 = (v744 & 4095u);
								v725 = v743;
								v726 = v742;
								v727 = v741;
							}
							var v852 = v678;
							var v853 = v677;
							var v854 = v676;
							var v855 = v675;
							var v856 = v674;
							var v857 = v673;
							if (!(v717 >= (-0.05f))) {
								let v858 = min(max((((-0.05f) - v717) * 1.6666667f), 0f), 1f);
								let v859 = max((1f - (sqrt((((v708 * v708) + (v709 * v709)) + (v710 * v710))) / v632)), 0f);
								let v860 = (v725 - (v718 * v717));
								let v861 = (v726 - (v719 * v717));
								let v862 = (v727 - (v720 * v717));
								let v863 = ((v723 * v720) + ((v722 * v719) + (v721 * v718)));
								let v864 = ((v723 * v862) + ((v721 * v860) + (v722 * v861)));
								let v865 = (v863 * v863);
								let v866 = (0.5f - v859);
								let v867 = (v859 * v859);
								let v868 = ((v866 * ((v866 * ((v866 * ((v866 * ((v866 * ((v866 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
								let v869 = ((v866 * ((v866 * ((v866 * ((v866 * ((v866 * ((v866 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
								let v870 = ((v867 * v869) * ((v858 * v858) * (-(3f - (v858 * 2f)))));
								let v871 = (v632 * (v632 * (((v859 * v867) * ((v866 * v868) + 1.4623327f)) * (((v858 * 6f) * (1f - v858)) * 1.6666667f))));
								let v872 = (((v860 * v865) + (v721 * v864)) * v871);
								let v873 = (((v861 * v865) + (v722 * v864)) * v871);
								let v874 = (((v862 * v865) + (v723 * v864)) * v871);
								let v875 = pressure_point_[v706];
								let v876 = bitcast<f32>(v875.w);
								let v877 = (v614 * (v49 + (bitcast<f32>(materials_[v57].x) * (v876 * min(max(((v876 * 4f) + 3f), 0f), 1f)))));
								let v878 = ((v708 * v870) + v872);
								let v879 = ((v709 * v870) + v873);
								let v880 = ((v710 * v870) + v874);
								let v881 = (v678 + (v878 * v877));
								let v882 = (v677 + (v879 * v877));
								let v883 = (v676 + (v880 * v877));
								let v884 = (v675 + (v614 * v878));
								let v885 = (v674 + (v614 * v879));
								let v886 = (v673 + (v614 * v880));
								let v887 = (bitcast<f32>(materials_[v57 + 1u].x) * (v616 * (-v877)));
								let v888 = (v872 * v887);
								let v889 = (v873 * v887);
								let v890 = (v874 * v887);
								let v891 = v644 + v724 * 27u;
								let v892 = colliders_[v891 + 24u];
								let v893 = bitcast<f32>(v892.z);
								if (!(v893 == 0f)) {
									if (!(((v890 * v890) + ((v888 * v888) + (v889 * v889))) == 0f)) {
										let v894 = colliders_[v891 + 21u];
										let v895 = colliders_[v891 + 22u];
										let v896 = (v45 - bitcast<f32>(v894.w));
										let v897 = (v46 - bitcast<f32>(v895.x));
										let v898 = (v47 - bitcast<f32>(v895.y));
										let v899 = (1f / v893);
										let v900 = (v899 * ((v889 * v898) - (v890 * v897)));
										let v901 = (v899 * ((v890 * v896) - (v888 * v898)));
										let v902 = (v899 * ((v888 * v897) - (v889 * v896)));
										let v903 = v645 * 2u + v724 * 31u;
										let v904 = wide_from_float(min(max((v888 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v905 = u32(atomicAdd(&impulse_sums_[v903 * 2u], i32(v904.x)));
										let v906 = (u32((v905 > (v904.x ^ 4294967295u))) + vec2u(v904.y >> 0u, 0u).x);
										if (v906 != 0u) {
											atomicAdd(&impulse_sums_[v903 * 2u + 1u], i32(v906));
										}
										let v907 = wide_from_float(min(max((v889 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v908 = u32(atomicAdd(&impulse_sums_[v903 * 2u + 2u], i32(v907.x)));
										let v909 = (u32((v908 > (v907.x ^ 4294967295u))) + vec2u(v907.y >> 0u, 0u).x);
										if (v909 != 0u) {
											atomicAdd(&impulse_sums_[v903 * 2u + 3u], i32(v909));
										}
										let v910 = wide_from_float(min(max((v890 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v911 = u32(atomicAdd(&impulse_sums_[v903 * 2u + 4u], i32(v910.x)));
										let v912 = (u32((v911 > (v910.x ^ 4294967295u))) + vec2u(v910.y >> 0u, 0u).x);
										if (v912 != 0u) {
											atomicAdd(&impulse_sums_[v903 * 2u + 5u], i32(v912));
										}
										let v913 = wide_from_float(min(max((v900 * 16777216f), (-1e+15f)), 1e+15f));
										let v914 = u32(atomicAdd(&impulse_sums_[v903 * 2u + 6u], i32(v913.x)));
										let v915 = (u32((v914 > (v913.x ^ 4294967295u))) + vec2u(v913.y >> 0u, 0u).x);
										if (v915 != 0u) {
											atomicAdd(&impulse_sums_[v903 * 2u + 7u], i32(v915));
										}
										let v916 = wide_from_float(min(max((v901 * 16777216f), (-1e+15f)), 1e+15f));
										let v917 = u32(atomicAdd(&impulse_sums_[v903 * 2u + 8u], i32(v916.x)));
										let v918 = (u32((v917 > (v916.x ^ 4294967295u))) + vec2u(v916.y >> 0u, 0u).x);
										if (v918 != 0u) {
											atomicAdd(&impulse_sums_[v903 * 2u + 9u], i32(v918));
										}
										let v919 = wide_from_float(min(max((v902 * 16777216f), (-1e+15f)), 1e+15f));
										let v920 = u32(atomicAdd(&impulse_sums_[v903 * 2u + 10u], i32(v919.x)));
										let v921 = (u32((v920 > (v919.x ^ 4294967295u))) + vec2u(v919.y >> 0u, 0u).x);
										if (v921 != 0u) {
											atomicAdd(&impulse_sums_[v903 * 2u + 11u], i32(v921));
										}
									}
								}
								v852 = v881;
								v853 = v882;
								v854 = v883;
								v855 = v884;
								v856 = v885;
								v857 = v886;
							}
							let v922 = (v672 + 1u);
							if (v922 == v633) {
								v660 = v852;
								v661 = v853;
								v662 = v854;
								v663 = v855;
								v664 = v856;
								v665 = v857;
								break;
							}
							else {
								v647 = v684;
								v648 = v683;
								v649 = v34;
								v650 = v685;
								v651 = v682;
								v652 = v681;
								v653 = v922;
								v654 = v857;
								v655 = v856;
								v656 = v855;
								v657 = v854;
								v658 = v853;
								v659 = v852;
								continue;
							}
						}
						let v923 = stack[102u];
						v634 = v665;
						v635 = v664;
						v636 = v663;
						v637 = v662;
						v638 = v661;
						v639 = v660;
						v640 = v923;
					}
					v618 = v634;
					v619 = v635;
					v620 = v636;
					v621 = v637;
					v622 = v638;
					v623 = v639;
					v624 = v640;
				}
				let v924 = bitcast<f32>(materials_[v57].x);
				let v925 = 0u * 0x01010101u;
				local1[0u] = v925;
				local1[1u] = v925;
				local1[2u] = v925;
				local1[3u] = v925;
				local1[4u] = v925;
				local1[5u] = v925;
				local1[6u] = v925;
				local1[7u] = v925;
				let v926 = 0u * 0x01010101u;
				local0[0u] = v926;
				local0[1u] = v926;
				local0[2u] = v926;
				local0[3u] = v926;
				local0[4u] = v926;
				local0[5u] = v926;
				local0[6u] = v926;
				local0[7u] = v926;
				let v927 = (v624 != 0u);
				var v928 = 0f;
				var v929 = 0f;
				var v930 = 0f;
				var v931 = 0f;
				var v932 = 0f;
				var v933 = 0f;
				if v927 {
					let v934 = (v37 * 6.4f);
					let v935 = (v934 * v934);
					let v936 = (v37 * 4.6f);
					let v937 = (1f / v936);
					let v938 = (signature_[13u].z != 0u);
					let v939 = ((signature_[17u].x + 5u) / 6u);
					let v940 = v77 + u32(i32(((v83 << 2u) * v939)) >> 2u);
					let v941 = v940 * 4u + v34;
					let v942 = (v939 << 2u);
					let v943 = signature_[21u].x;
					let v944 = v943 + v83;
					let v945 = (v49 * 2f);
					let v946 = v77 * 4u + v34;
					var v947 = 0f;
					var v948 = 0f;
					var v949 = 0f;
					var v950 = 0f;
					var v951 = 1u;
					var v952 = 0f;
					var v953 = 0f;
					var v954 = f32();
					var v955 = f32();
					var v956 = f32();
					var v957 = f32();
					var v958 = f32();
					var v959 = f32();
					loop {
						let v960 = v947;
						let v961 = v948;
						let v962 = v949;
						let v963 = v950;
						let v964 = v951;
						let v965 = v952;
						let v966 = v953;
						let v967 = countTrailingZeros(v964);
						let v968 = (v964 != 0u);
						var v969 = 1f;
						var v970 = 0f;
						var v971 = 0f;
						var v972 = 0f;
						var v973 = 0f;
						var v974 = v967;
						var v975 = 0f;
						if v968 {
							var v976 = v964;
							var v977 = 0f;
							var v978 = v967;
							var v979 = 0f;
							var v980 = 0f;
							var v981 = 0f;
							var v982 = 0f;
							var v983 = 1f;
							var v984 = u32();
							var v985 = f32();
							var v986 = f32();
							var v987 = f32();
							var v988 = f32();
							var v989 = f32();
							var v990 = f32();
							loop {
								let v991 = v976;
								let v992 = v977;
								let v993 = v978;
								let v994 = v979;
								let v995 = v980;
								let v996 = v981;
								let v997 = v982;
								let v998 = v983;
								let v999 = countTrailingZeros(v991);
								let v1000 = v999 * 2u;
								let v1001 = stack[v1000 * 4u + 103u];
								let v1002 = bitcast<f32>(v1001);
								let v1003 = stack[v1000 * 4u + 104u];
								let v1004 = bitcast<f32>(v1003);
								let v1005 = stack[v1000 * 4u + 105u];
								let v1006 = bitcast<f32>(v1005);
								let v1007 = stack[v1000 * 4u + 106u];
								let v1008 = stack[v1000 * 4u + 107u];
								let v1009 = bitcast<f32>(v1008);
								let v1010 = stack[v1000 * 4u + 108u];
								let v1011 = stack[v1000 * 4u + 110u];
								let v1012 = bitcast<f32>(v1011);
								let v1013 = max(bitcast<f32>(v1007), 0f);
								let v1014 = (1u << v999);
								var v1015 = v1013;
								var v1016 = v998;
								if (v1014 != v964) {
									var v1017 = (v1014 ^ v964);
									var v1018 = v1013;
									var v1019 = v998;
									var v1020 = f32();
									var v1021 = f32();
									loop {
										let v1022 = v1017;
										let v1023 = v1018;
										let v1024 = v1019;
										let v1025 = countTrailingZeros(v1022);
										let v1026 = v1025 * 2u;
										let v1027 = stack[v1026 * 4u + 103u];
										let v1028 = stack[v1026 * 4u + 104u];
										let v1029 = stack[v1026 * 4u + 105u];
										let v1030 = stack[v1026 * 4u + 106u];
										let v1031 = max((-(((v1002 * bitcast<f32>(v1027)) + (v1004 * bitcast<f32>(v1028))) + (v1006 * bitcast<f32>(v1029)))), 0f);
										let v1032 = (v1023 + (max(bitcast<f32>(v1030), 0f) * v1031));
										let v1033 = select(v1024, (v1024 * (v1031 + 1f)), (v1025 > v999));
										let v1034 = ((v1022 + 4294967295u) & v1022);
										if (v1034 == 0u) {
											v1020 = v1032;
											v1021 = v1033;
											break;
										}
										else {
											v1017 = v1034;
											v1018 = v1032;
											v1019 = v1033;
											continue;
										}
									}
									v1015 = v1020;
									v1016 = v1021;
								}
								let v1035 = (v1009 * v1016);
								let v1036 = (v1015 * 4f);
								let v1037 = (v997 + (v1013 * v1036));
								let v1038 = (v996 + (v1002 * v1036));
								let v1039 = (v995 + (v1004 * v1036));
								let v1040 = (v994 + (v1006 * v1036));
								var v1041 = true;
								if (v991 != v964) {
									let v1042 = v993 * 2u;
									let v1043 = stack[v1042 * 4u + 110u];
									let v1044 = bitcast<f32>(v1043);
									var v1045 = bool();
									var v1046 = true;
									if (v1012 == v1044) {
										let v1047 = stack[v1042 * 4u + 108u];
										var v1048 = bool();
										var v1049 = true;
										if (v1010 != v1047) {
											v1048 = (v1010 < v1047);
											v1049 = false;
										}
										var v1050 = v1048;
										if v1049 {
											let v1051 = stack[v1042 * 4u + 103u];
											let v1052 = stack[v1042 * 4u + 104u];
											let v1053 = stack[v1042 * 4u + 105u];
											v1050 = (((((v1002 - bitcast<f32>(v1051)) * 0.31f) - (v1004 - bitcast<f32>(v1052))) + ((v1006 - bitcast<f32>(v1053)) * 0.57f)) > 0f);
										}
										v1045 = v1050;
										v1046 = false;
									}
									var v1054 = v1045;
									if v1046 {
										v1054 = (v1012 < v1044);
									}
									v1041 = v1054;
								}
								var v1055 = v993;
								var v1056 = v992;
								if v1041 {
									v1055 = v999;
									v1056 = v1036;
								}
								let v1057 = ((v991 + 4294967295u) & v991);
								if (v1057 == 0u) {
									v984 = v1055;
									v985 = v1056;
									v986 = v1035;
									v987 = v1037;
									v988 = v1038;
									v989 = v1039;
									v990 = v1040;
									break;
								}
								else {
									v976 = v1057;
									v977 = v1056;
									v978 = v1055;
									v979 = v1040;
									v980 = v1039;
									v981 = v1038;
									v982 = v1037;
									v983 = v1035;
									continue;
								}
							}
							v969 = v986;
							v970 = v987;
							v971 = v988;
							v972 = v989;
							v973 = v990;
							v974 = v984;
							v975 = v985;
						}
						var v1058 = v965;
						var v1059 = v966;
						var v1060 = v963;
						var v1061 = v962;
						var v1062 = v961;
						var v1063 = v960;
						if ((v969 > 0.01f) & (v970 < v935)) {
							let v1064 = v974 * 2u;
							let v1065 = stack[v1064 * 4u + 103u];
							let v1066 = bitcast<f32>(v1065);
							let v1067 = stack[v1064 * 4u + 104u];
							let v1068 = bitcast<f32>(v1067);
							let v1069 = stack[v1064 * 4u + 105u];
							let v1070 = bitcast<f32>(v1069);
							let v1071 = stack[v1064 * 4u + 106u];
							let v1072 = bitcast<f32>(v1071);
							var v1073 = u32();
							var v1074 = f32();
							var v1075 = f32();
							var v1076 = f32();
							var v1077 = f32();
							var v1078 = f32();
							var v1079 = f32();
							var v1080 = f32();
							var v1081 = f32();
							var v1082 = f32();
							var v1083 = f32();
							var v1084 = true;
							if v938 {
								let v1085 = stack[v1064 * 4u + 109u];
								let v1086 = ((v1085 & 2097152u) == 0u);
								let v1087 = (!v1086);
								let v1088 = select(2f, 0.87f, v1086);
								let v1089 = neighbor_count_[v74];
								let v1090 = select(v1089, 0u, (v1089 == 4294967295u));
								let v1091 = neighbors_[v78 * 4u];
								let v1092 = neighbors_[v78 * 4u + 1u];
								let v1093 = neighbors_[v78 * 4u + 2u];
								let v1094 = neighbors_[v78 * 4u + 3u];
								var v1095 = 0u;
								if v84 {
									let v1096 = neighbors_[v941];
									v1095 = v1096;
								}
								var v1097 = 0f;
								var v1098 = 0f;
								var v1099 = 0f;
								var v1100 = 0f;
								var v1101 = 0f;
								var v1102 = 0f;
								var v1103 = 0f;
								var v1104 = 0f;
								var v1105 = 0f;
								var v1106 = 0f;
								var v1107 = 0u;
								var v1108 = 0u;
								if (v1090 != 0u) {
									var v1109 = v1091;
									var v1110 = v1092;
									var v1111 = v1093;
									var v1112 = v1094;
									var v1113 = 0u;
									var v1114 = 1u;
									var v1115 = v1095;
									var v1116 = 0u;
									var v1117 = 0f;
									var v1118 = 0f;
									var v1119 = 0f;
									var v1120 = 0f;
									var v1121 = 0f;
									var v1122 = 0f;
									var v1123 = 0f;
									var v1124 = 0f;
									var v1125 = 0f;
									var v1126 = 0f;
									var v1127 = u32();
									var v1128 = f32();
									var v1129 = f32();
									var v1130 = f32();
									var v1131 = f32();
									var v1132 = f32();
									var v1133 = f32();
									var v1134 = f32();
									var v1135 = f32();
									var v1136 = f32();
									var v1137 = f32();
									var v1138 = u32();
									loop {
										let v1139 = v1109;
										let v1140 = v1110;
										let v1141 = v1111;
										let v1142 = v1112;
										let v1143 = v1113;
										let v1144 = v1114;
										let v1145 = v1115;
										let v1146 = v1116;
										let v1147 = v1117;
										let v1148 = v1118;
										let v1149 = v1119;
										let v1150 = v1120;
										let v1151 = v1121;
										let v1152 = v1122;
										let v1153 = v1123;
										let v1154 = v1124;
										let v1155 = v1125;
										let v1156 = v1126;
										let v1157 = (v1139 & 2097151u);
										let v1158 = (rotate_in(v1140, v1139, 11u) & 2097151u);
										let v1159 = (v1140 >> 10u);
										let v1160 = (v1141 & 2097151u);
										let v1161 = (rotate_in(v1142, v1141, 11u) & 2097151u);
										let v1162 = (v1142 >> 10u);
										var v1163 = v1157;
										var v1164 = v1158;
										var v1165 = v1159;
										var v1166 = v1160;
										var v1167 = v1161;
										var v1168 = v1162;
										if (v1145 != 0u) {
											v1163 = (((v1145 << 21u) & 31457280u) | v1157);
											v1164 = (((v1145 << 17u) & 31457280u) | v1158);
											v1165 = (((v1145 << 13u) & 31457280u) | v1159);
											v1166 = (((v1145 << 9u) & 31457280u) | v1160);
											v1167 = (((v1145 << 5u) & 31457280u) | v1161);
											v1168 = (((v1145 << 1u) & 31457280u) | v1162);
										}
										let v1169 = (v1143 + 6u);
										let v1170 = (v1169 < v1090);
										let v1171 = (!v1170);
										var v1172 = v1139;
										var v1173 = v1140;
										var v1174 = v1141;
										var v1175 = v1142;
										var v1176 = v1145;
										if v1170 {
											let v1177 = v78 + (v1144 * v83);
											let v1178 = neighbors_[v1177 * 4u];
											let v1179 = neighbors_[v1177 * 4u + 1u];
											let v1180 = neighbors_[v1177 * 4u + 2u];
											let v1181 = neighbors_[v1177 * 4u + 3u];
											var v1182 = 0u;
											if v84 {
												let v1183 = v946 + ((v1144 + v942) * v83);
												let v1184 = neighbors_[v1183];
												v1182 = v1184;
											}
											v1172 = v1178;
											v1173 = v1179;
											v1174 = v1180;
											v1175 = v1181;
											v1176 = v1182;
										}
										let v1185 = v42 + v1163;
										let v1186 = pressure_point_[v1185];
										let v1187 = bitcast<f32>(v1186.w);
										let v1188 = (bitcast<f32>(v1186.x) - v45);
										let v1189 = (bitcast<f32>(v1186.y) - v46);
										let v1190 = (bitcast<f32>(v1186.z) - v47);
										let v1191 = v943 + v1163;
										let v1192 = nearest_walls_[v1191];
										let v1193 = bitcast<f32>(v1192.x);
										let v1194 = bitcast<f32>(v1192.y);
										let v1195 = bitcast<f32>(v1192.z);
										let v1196 = bitcast<f32>(v1192.w);
										let v1197 = (((v1066 * v1188) + (v1068 * v1189)) + (v1070 * v1190));
										let v1198 = select(0f, 1f, ((((v1066 * v1193) + (v1068 * v1194)) + (v1070 * v1195)) > v1088));
										let v1199 = max(v1198, select(0f, 1f, ((((v1193 * v1193) + (v1194 * v1194)) + (v1195 * v1195)) < 0.5f)));
										var v1200 = v1146;
										if (v1199 < 1f) {
											stack[v1146] = v1163;
											v1200 = (v1146 + 1u);
										}
										let v1201 = (v1196 - (v1072 + v1197));
										let v1202 = max(v1201, (v1201 * v1198));
										let v1203 = min(max((1f - (v937 * sqrt(max(((v970 + (((v1188 * (v971 + v1188)) + (v1189 * (v972 + v1189))) + (v1190 * (v973 + v1190)))) + (v975 * v1202)), 0f)))), 0f), 1f);
										let v1204 = (0.5f - v1203);
										let v1205 = ((v1204 * ((v1204 * ((v1204 * ((v1204 * ((v1204 * ((v1204 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
										let v1206 = (v1199 * ((v1203 * v1203) * v1205));
										let v1207 = (v1154 + v1206);
										let v1208 = (v1155 + (v1188 * v1206));
										let v1209 = (v1156 + (v1189 * v1206));
										let v1210 = (v1148 + (v1190 * v1206));
										let v1211 = (v1147 + (v1202 * v1206));
										let v1212 = ((v49 * v1206) + (v1187 * v1206));
										let v1213 = (v1153 + v1212);
										let v1214 = (v1152 + (v1188 * v1212));
										let v1215 = (v1151 + (v1189 * v1212));
										let v1216 = (v1150 + (v1190 * v1212));
										let v1217 = (v1149 + (v1202 * v1212));
										let v1218 = v42 + v1164;
										let v1219 = pressure_point_[v1218];
										let v1220 = bitcast<f32>(v1219.w);
										let v1221 = (bitcast<f32>(v1219.x) - v45);
										let v1222 = (bitcast<f32>(v1219.y) - v46);
										let v1223 = (bitcast<f32>(v1219.z) - v47);
										let v1224 = v943 + v1164;
										let v1225 = nearest_walls_[v1224];
										let v1226 = bitcast<f32>(v1225.x);
										let v1227 = bitcast<f32>(v1225.y);
										let v1228 = bitcast<f32>(v1225.z);
										let v1229 = bitcast<f32>(v1225.w);
										let v1230 = (((v1066 * v1221) + (v1068 * v1222)) + (v1070 * v1223));
										let v1231 = select(0f, 1f, ((((v1066 * v1226) + (v1068 * v1227)) + (v1070 * v1228)) > v1088));
										let v1232 = max(v1231, select(0f, 1f, ((((v1226 * v1226) + (v1227 * v1227)) + (v1228 * v1228)) < 0.5f)));
										var v1233 = v1200;
										if (v1232 < 1f) {
											stack[v1200] = v1164;
											v1233 = (v1200 + 1u);
										}
										let v1234 = (v1229 - (v1072 + v1230));
										let v1235 = max(v1234, (v1234 * v1231));
										let v1236 = min(max((1f - (v937 * sqrt(max(((v970 + (((v1221 * (v971 + v1221)) + (v1222 * (v972 + v1222))) + (v1223 * (v973 + v1223)))) + (v975 * v1235)), 0f)))), 0f), 1f);
										let v1237 = (0.5f - v1236);
										let v1238 = ((v1237 * ((v1237 * ((v1237 * ((v1237 * ((v1237 * ((v1237 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
										let v1239 = (v1232 * ((v1236 * v1236) * v1238));
										let v1240 = (v1207 + v1239);
										let v1241 = (v1208 + (v1221 * v1239));
										let v1242 = (v1209 + (v1222 * v1239));
										let v1243 = (v1210 + (v1223 * v1239));
										let v1244 = (v1211 + (v1235 * v1239));
										let v1245 = ((v49 * v1239) + (v1220 * v1239));
										let v1246 = (v1213 + v1245);
										let v1247 = (v1214 + (v1221 * v1245));
										let v1248 = (v1215 + (v1222 * v1245));
										let v1249 = (v1216 + (v1223 * v1245));
										let v1250 = (v1217 + (v1235 * v1245));
										let v1251 = v42 + v1165;
										let v1252 = pressure_point_[v1251];
										let v1253 = bitcast<f32>(v1252.w);
										let v1254 = (bitcast<f32>(v1252.x) - v45);
										let v1255 = (bitcast<f32>(v1252.y) - v46);
										let v1256 = (bitcast<f32>(v1252.z) - v47);
										let v1257 = v943 + v1165;
										let v1258 = nearest_walls_[v1257];
										let v1259 = bitcast<f32>(v1258.x);
										let v1260 = bitcast<f32>(v1258.y);
										let v1261 = bitcast<f32>(v1258.z);
										let v1262 = bitcast<f32>(v1258.w);
										let v1263 = (((v1066 * v1254) + (v1068 * v1255)) + (v1070 * v1256));
										let v1264 = select(0f, 1f, ((((v1066 * v1259) + (v1068 * v1260)) + (v1070 * v1261)) > v1088));
										let v1265 = max(v1264, select(0f, 1f, ((((v1259 * v1259) + (v1260 * v1260)) + (v1261 * v1261)) < 0.5f)));
										var v1266 = v1233;
										if (v1265 < 1f) {
											stack[v1233] = v1165;
											v1266 = (v1233 + 1u);
										}
										let v1267 = (v1262 - (v1072 + v1263));
										let v1268 = max(v1267, (v1267 * v1264));
										let v1269 = min(max((1f - (v937 * sqrt(max(((v970 + (((v1254 * (v971 + v1254)) + (v1255 * (v972 + v1255))) + (v1256 * (v973 + v1256)))) + (v975 * v1268)), 0f)))), 0f), 1f);
										let v1270 = (0.5f - v1269);
										let v1271 = ((v1270 * ((v1270 * ((v1270 * ((v1270 * ((v1270 * ((v1270 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
										let v1272 = (v1265 * ((v1269 * v1269) * v1271));
										let v1273 = (v1240 + v1272);
										let v1274 = (v1241 + (v1254 * v1272));
										let v1275 = (v1242 + (v1255 * v1272));
										let v1276 = (v1243 + (v1256 * v1272));
										let v1277 = (v1244 + (v1268 * v1272));
										let v1278 = ((v49 * v1272) + (v1253 * v1272));
										let v1279 = (v1246 + v1278);
										let v1280 = (v1247 + (v1254 * v1278));
										let v1281 = (v1248 + (v1255 * v1278));
										let v1282 = (v1249 + (v1256 * v1278));
										let v1283 = (v1250 + (v1268 * v1278));
										let v1284 = v42 + v1166;
										let v1285 = pressure_point_[v1284];
										let v1286 = bitcast<f32>(v1285.w);
										let v1287 = (bitcast<f32>(v1285.x) - v45);
										let v1288 = (bitcast<f32>(v1285.y) - v46);
										let v1289 = (bitcast<f32>(v1285.z) - v47);
										let v1290 = v943 + v1166;
										let v1291 = nearest_walls_[v1290];
										let v1292 = bitcast<f32>(v1291.x);
										let v1293 = bitcast<f32>(v1291.y);
										let v1294 = bitcast<f32>(v1291.z);
										let v1295 = bitcast<f32>(v1291.w);
										let v1296 = (((v1066 * v1287) + (v1068 * v1288)) + (v1070 * v1289));
										let v1297 = select(0f, 1f, ((((v1066 * v1292) + (v1068 * v1293)) + (v1070 * v1294)) > v1088));
										let v1298 = max(v1297, select(0f, 1f, ((((v1292 * v1292) + (v1293 * v1293)) + (v1294 * v1294)) < 0.5f)));
										var v1299 = v1266;
										if (v1298 < 1f) {
											stack[v1266] = v1166;
											v1299 = (v1266 + 1u);
										}
										let v1300 = (v1295 - (v1072 + v1296));
										let v1301 = max(v1300, (v1300 * v1297));
										let v1302 = min(max((1f - (v937 * sqrt(max(((v970 + (((v1287 * (v971 + v1287)) + (v1288 * (v972 + v1288))) + (v1289 * (v973 + v1289)))) + (v975 * v1301)), 0f)))), 0f), 1f);
										let v1303 = (0.5f - v1302);
										let v1304 = ((v1303 * ((v1303 * ((v1303 * ((v1303 * ((v1303 * ((v1303 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
										let v1305 = (v1298 * ((v1302 * v1302) * v1304));
										let v1306 = (v1273 + v1305);
										let v1307 = (v1274 + (v1287 * v1305));
										let v1308 = (v1275 + (v1288 * v1305));
										let v1309 = (v1276 + (v1289 * v1305));
										let v1310 = (v1277 + (v1301 * v1305));
										let v1311 = ((v49 * v1305) + (v1286 * v1305));
										let v1312 = (v1279 + v1311);
										let v1313 = (v1280 + (v1287 * v1311));
										let v1314 = (v1281 + (v1288 * v1311));
										let v1315 = (v1282 + (v1289 * v1311));
										let v1316 = (v1283 + (v1301 * v1311));
										let v1317 = v42 + v1167;
										let v1318 = pressure_point_[v1317];
										let v1319 = bitcast<f32>(v1318.w);
										let v1320 = (bitcast<f32>(v1318.x) - v45);
										let v1321 = (bitcast<f32>(v1318.y) - v46);
										let v1322 = (bitcast<f32>(v1318.z) - v47);
										let v1323 = v943 + v1167;
										let v1324 = nearest_walls_[v1323];
										let v1325 = bitcast<f32>(v1324.x);
										let v1326 = bitcast<f32>(v1324.y);
										let v1327 = bitcast<f32>(v1324.z);
										let v1328 = bitcast<f32>(v1324.w);
										let v1329 = (((v1066 * v1320) + (v1068 * v1321)) + (v1070 * v1322));
										let v1330 = select(0f, 1f, ((((v1066 * v1325) + (v1068 * v1326)) + (v1070 * v1327)) > v1088));
										let v1331 = max(v1330, select(0f, 1f, ((((v1325 * v1325) + (v1326 * v1326)) + (v1327 * v1327)) < 0.5f)));
										var v1332 = v1299;
										if (v1331 < 1f) {
											stack[v1299] = v1167;
											v1332 = (v1299 + 1u);
										}
										let v1333 = (v1328 - (v1072 + v1329));
										let v1334 = max(v1333, (v1333 * v1330));
										let v1335 = min(max((1f - (v937 * sqrt(max(((v970 + (((v1320 * (v971 + v1320)) + (v1321 * (v972 + v1321))) + (v1322 * (v973 + v1322)))) + (v975 * v1334)), 0f)))), 0f), 1f);
										let v1336 = (0.5f - v1335);
										let v1337 = ((v1336 * ((v1336 * ((v1336 * ((v1336 * ((v1336 * ((v1336 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
										let v1338 = (v1331 * ((v1335 * v1335) * v1337));
										let v1339 = (v1306 + v1338);
										let v1340 = (v1307 + (v1320 * v1338));
										let v1341 = (v1308 + (v1321 * v1338));
										let v1342 = (v1309 + (v1322 * v1338));
										let v1343 = (v1310 + (v1334 * v1338));
										let v1344 = ((v49 * v1338) + (v1319 * v1338));
										let v1345 = (v1312 + v1344);
										let v1346 = (v1313 + (v1320 * v1344));
										let v1347 = (v1314 + (v1321 * v1344));
										let v1348 = (v1315 + (v1322 * v1344));
										let v1349 = (v1316 + (v1334 * v1344));
										let v1350 = v42 + v1168;
										let v1351 = pressure_point_[v1350];
										let v1352 = bitcast<f32>(v1351.w);
										let v1353 = (bitcast<f32>(v1351.x) - v45);
										let v1354 = (bitcast<f32>(v1351.y) - v46);
										let v1355 = (bitcast<f32>(v1351.z) - v47);
										let v1356 = v943 + v1168;
										let v1357 = nearest_walls_[v1356];
										let v1358 = bitcast<f32>(v1357.x);
										let v1359 = bitcast<f32>(v1357.y);
										let v1360 = bitcast<f32>(v1357.z);
										let v1361 = bitcast<f32>(v1357.w);
										let v1362 = (((v1066 * v1353) + (v1068 * v1354)) + (v1070 * v1355));
										let v1363 = select(0f, 1f, ((((v1066 * v1358) + (v1068 * v1359)) + (v1070 * v1360)) > v1088));
										let v1364 = max(v1363, select(0f, 1f, ((((v1358 * v1358) + (v1359 * v1359)) + (v1360 * v1360)) < 0.5f)));
										var v1365 = v1332;
										if (v1364 < 1f) {
											stack[v1332] = v1168;
											v1365 = (v1332 + 1u);
										}
										let v1366 = (v1361 - (v1072 + v1362));
										let v1367 = max(v1366, (v1366 * v1363));
										let v1368 = min(max((1f - (v937 * sqrt(max(((v970 + (((v1353 * (v971 + v1353)) + (v1354 * (v972 + v1354))) + (v1355 * (v973 + v1355)))) + (v975 * v1367)), 0f)))), 0f), 1f);
										let v1369 = (0.5f - v1368);
										let v1370 = ((v1369 * ((v1369 * ((v1369 * ((v1369 * ((v1369 * ((v1369 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
										let v1371 = (v1364 * ((v1368 * v1368) * v1370));
										let v1372 = (v1339 + v1371);
										let v1373 = (v1340 + (v1353 * v1371));
										let v1374 = (v1341 + (v1354 * v1371));
										let v1375 = (v1342 + (v1355 * v1371));
										let v1376 = (v1343 + (v1367 * v1371));
										let v1377 = ((v49 * v1371) + (v1352 * v1371));
										let v1378 = (v1345 + v1377);
										let v1379 = (v1346 + (v1353 * v1377));
										let v1380 = (v1347 + (v1354 * v1377));
										let v1381 = (v1348 + (v1355 * v1377));
										let v1382 = (v1349 + (v1367 * v1377));
										if v1171 {
											v1127 = v1365;
											v1128 = v1372;
											v1129 = v1373;
											v1130 = v1374;
											v1131 = v1375;
											v1132 = v1376;
											v1133 = v1378;
											v1134 = v1379;
											v1135 = v1380;
											v1136 = v1381;
											v1137 = v1382;
											v1138 = v1169;
											break;
										}
										else {
											v1109 = v1172;
											v1110 = v1173;
											v1111 = v1174;
											v1112 = v1175;
											v1113 = v1169;
											v1114 = (v1144 + 1u);
											v1115 = v1176;
											v1116 = v1365;
											v1117 = v1376;
											v1118 = v1375;
											v1119 = v1382;
											v1120 = v1381;
											v1121 = v1380;
											v1122 = v1379;
											v1123 = v1378;
											v1124 = v1372;
											v1125 = v1373;
											v1126 = v1374;
											continue;
										}
									}
									v1097 = v1130;
									v1098 = v1129;
									v1099 = v1128;
									v1100 = v1133;
									v1101 = v1134;
									v1102 = v1135;
									v1103 = v1136;
									v1104 = v1137;
									v1105 = v1131;
									v1106 = v1132;
									v1107 = v1127;
									v1108 = v1138;
								}
								let v1383 = (v1108 - v1090);
								var v1384 = v1106;
								var v1385 = v1105;
								var v1386 = v1104;
								var v1387 = v1103;
								var v1388 = v1102;
								var v1389 = v1101;
								var v1390 = v1100;
								var v1391 = v1099;
								var v1392 = v1098;
								var v1393 = v1097;
								if (v1107 != 0u) {
									let v1394 = (v964 == 1u);
									var v1395 = 0u;
									var v1396 = v1106;
									var v1397 = v1105;
									var v1398 = v1104;
									var v1399 = v1103;
									var v1400 = v1102;
									var v1401 = v1101;
									var v1402 = v1100;
									var v1403 = v1099;
									var v1404 = v1098;
									var v1405 = v1097;
									var v1406 = f32();
									var v1407 = f32();
									var v1408 = f32();
									var v1409 = f32();
									var v1410 = f32();
									var v1411 = f32();
									var v1412 = f32();
									var v1413 = f32();
									var v1414 = f32();
									var v1415 = f32();
									loop {
										let v1416 = v1395;
										let v1417 = v1396;
										let v1418 = v1397;
										let v1419 = v1398;
										let v1420 = v1399;
										let v1421 = v1400;
										let v1422 = v1401;
										let v1423 = v1402;
										let v1424 = v1403;
										let v1425 = v1404;
										let v1426 = v1405;
										let v1427 = stack[v1416];
										let v1428 = v42 + v1427;
										let v1429 = pressure_point_[v1428];
										let v1430 = bitcast<f32>(v1429.w);
										let v1431 = (bitcast<f32>(v1429.x) - v45);
										let v1432 = (bitcast<f32>(v1429.y) - v46);
										let v1433 = (bitcast<f32>(v1429.z) - v47);
										let v1434 = v943 + v1427;
										let v1435 = nearest_walls_[v1434];
										let v1436 = bitcast<f32>(v1435.x);
										let v1437 = bitcast<f32>(v1435.y);
										let v1438 = bitcast<f32>(v1435.z);
										let v1439 = bitcast<f32>(v1435.w);
										let v1440 = v944 + v1427;
										let v1441 = nearest_walls_[v1440];
										let v1442 = bitcast<f32>(v1441.x);
										let v1443 = bitcast<f32>(v1441.y);
										let v1444 = bitcast<f32>(v1441.z);
										let v1445 = bitcast<f32>(v1441.w);
										let v1446 = (((v1066 * v1436) + (v1068 * v1437)) + (v1070 * v1438));
										var v1447 = v1446;
										if v1087 {
											v1447 = max(v1446, select((-1f), 1f, (((((v1436 * v1436) + (v1437 * v1437)) + (v1438 * v1438)) + (-1.01f)) > 0f)));
										}
										let v1448 = (v1439 - (v1072 + (((v1066 * v1431) + (v1068 * v1432)) + (v1070 * v1433))));
										let v1449 = (((v1066 * v1442) + (v1068 * v1443)) + (v1070 * v1444));
										var v1450 = v1449;
										if v1087 {
											v1450 = max(v1449, select((-1f), 1f, (((((v1442 * v1442) + (v1443 * v1443)) + (v1444 * v1444)) + (-1.01f)) > 0f)));
										}
										let v1451 = max(v1447, v1450);
										let v1452 = select(0f, 1f, ((v1451 + (-0.48f)) > 0f));
										let v1453 = (v1448 + (((v1445 - v1439) * select(0f, 1f, (v1451 > v1447))) * v1452));
										let v1454 = max(v1453, (v1452 * v1453));
										var v1455 = v1426;
										var v1456 = v1425;
										var v1457 = v1424;
										var v1458 = v1423;
										var v1459 = v1422;
										var v1460 = v1421;
										var v1461 = v1420;
										var v1462 = v1419;
										var v1463 = v1418;
										var v1464 = v1417;
										var v1465 = 0f;
										if v1394 {
											let v1466 = (min(max(((v1447 + (-0.42f)) * 16.666666f), 0f), 1f) * select(0f, 1f, (v1454 > v1448)));
											var v1467 = v1417;
											var v1468 = v1418;
											var v1469 = v1419;
											var v1470 = v1420;
											var v1471 = v1421;
											var v1472 = v1422;
											var v1473 = v1423;
											var v1474 = v1424;
											var v1475 = v1425;
											var v1476 = v1426;
											if (v1466 > 0f) {
												let v1477 = min(max((1f - (v937 * sqrt(max(((v970 + (((v1431 * (v971 + v1431)) + (v1432 * (v972 + v1432))) + (v1433 * (v973 + v1433)))) + (v975 * v1448)), 0f)))), 0f), 1f);
												let v1478 = (0.5f - v1477);
												let v1479 = ((v1478 * ((v1478 * ((v1478 * ((v1478 * ((v1478 * ((v1478 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
												let v1480 = (((v1477 * v1477) * v1479) * v1466);
												let v1481 = ((v49 * v1480) + (v1430 * v1480));
												v1467 = (v1417 + (v1448 * v1480));
												v1468 = (v1418 + (v1433 * v1480));
												v1469 = (v1419 + (v1448 * v1481));
												v1470 = (v1420 + (v1433 * v1481));
												v1471 = (v1421 + (v1432 * v1481));
												v1472 = (v1422 + (v1431 * v1481));
												v1473 = (v1423 + v1481);
												v1474 = (v1424 + v1480);
												v1475 = (v1425 + (v1431 * v1480));
												v1476 = (v1426 + (v1432 * v1480));
											}
											v1455 = v1476;
											v1456 = v1475;
											v1457 = v1474;
											v1458 = v1473;
											v1459 = v1472;
											v1460 = v1471;
											v1461 = v1470;
											v1462 = v1469;
											v1463 = v1468;
											v1464 = v1467;
											v1465 = v1466;
										}
										let v1482 = min(max((1f - (v937 * sqrt(max(((v970 + (((v1431 * (v971 + v1431)) + (v1432 * (v972 + v1432))) + (v1433 * (v973 + v1433)))) + (v975 * v1454)), 0f)))), 0f), 1f);
										let v1483 = (0.5f - v1482);
										let v1484 = ((v1483 * ((v1483 * ((v1483 * ((v1483 * ((v1483 * ((v1483 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
										let v1485 = (((v1482 * v1482) * v1484) * (1f - v1465));
										let v1486 = (v1457 + v1485);
										let v1487 = (v1456 + (v1431 * v1485));
										let v1488 = (v1455 + (v1432 * v1485));
										let v1489 = (v1463 + (v1433 * v1485));
										let v1490 = (v1464 + (v1454 * v1485));
										let v1491 = ((v49 * v1485) + (v1430 * v1485));
										let v1492 = (v1458 + v1491);
										let v1493 = (v1459 + (v1431 * v1491));
										let v1494 = (v1460 + (v1432 * v1491));
										let v1495 = (v1461 + (v1433 * v1491));
										let v1496 = (v1462 + (v1454 * v1491));
										let v1497 = (v1416 + 1u);
										if (v1497 == v1107) {
											v1406 = v1486;
											v1407 = v1487;
											v1408 = v1488;
											v1409 = v1489;
											v1410 = v1490;
											v1411 = v1492;
											v1412 = v1493;
											v1413 = v1494;
											v1414 = v1495;
											v1415 = v1496;
											break;
										}
										else {
											v1395 = v1497;
											v1396 = v1490;
											v1397 = v1489;
											v1398 = v1496;
											v1399 = v1495;
											v1400 = v1494;
											v1401 = v1493;
											v1402 = v1492;
											v1403 = v1486;
											v1404 = v1487;
											v1405 = v1488;
											continue;
										}
									}
									v1384 = v1410;
									v1385 = v1409;
									v1386 = v1415;
									v1387 = v1414;
									v1388 = v1413;
									v1389 = v1412;
									v1390 = v1411;
									v1391 = v1406;
									v1392 = v1407;
									v1393 = v1408;
								}
								v1073 = v1383;
								v1074 = v1384;
								v1075 = v1385;
								v1076 = v1386;
								v1077 = v1387;
								v1078 = v1388;
								v1079 = v1389;
								v1080 = v1390;
								v1081 = v1391;
								v1082 = v1392;
								v1083 = v1393;
								v1084 = false;
							}
							var v1498 = v1073;
							var v1499 = v1074;
							var v1500 = v1075;
							var v1501 = v1076;
							var v1502 = v1077;
							var v1503 = v1078;
							var v1504 = v1079;
							var v1505 = v1080;
							var v1506 = v1081;
							var v1507 = v1082;
							var v1508 = v1083;
							if v1084 {
								let v1509 = neighbor_count_[v74];
								let v1510 = select(v1509, 0u, (v1509 == 4294967295u));
								let v1511 = neighbors_[v78 * 4u];
								let v1512 = neighbors_[v78 * 4u + 1u];
								let v1513 = neighbors_[v78 * 4u + 2u];
								let v1514 = neighbors_[v78 * 4u + 3u];
								var v1515 = 0u;
								if v84 {
									let v1516 = neighbors_[v941];
									v1515 = v1516;
								}
								var v1517 = 0f;
								var v1518 = 0f;
								var v1519 = 0f;
								var v1520 = 0f;
								var v1521 = 0f;
								var v1522 = 0f;
								var v1523 = 0f;
								var v1524 = 0f;
								var v1525 = 0f;
								var v1526 = 0f;
								var v1527 = 0u;
								if (v1510 != 0u) {
									var v1528 = v1511;
									var v1529 = v1512;
									var v1530 = v1513;
									var v1531 = v1514;
									var v1532 = 0u;
									var v1533 = 1u;
									var v1534 = v1515;
									var v1535 = 0f;
									var v1536 = 0f;
									var v1537 = 0f;
									var v1538 = 0f;
									var v1539 = 0f;
									var v1540 = 0f;
									var v1541 = 0f;
									var v1542 = 0f;
									var v1543 = 0f;
									var v1544 = 0f;
									var v1545 = f32();
									var v1546 = f32();
									var v1547 = f32();
									var v1548 = f32();
									var v1549 = f32();
									var v1550 = f32();
									var v1551 = f32();
									var v1552 = f32();
									var v1553 = f32();
									var v1554 = f32();
									var v1555 = u32();
									loop {
										let v1556 = v1528;
										let v1557 = v1529;
										let v1558 = v1530;
										let v1559 = v1531;
										let v1560 = v1532;
										let v1561 = v1533;
										let v1562 = v1534;
										let v1563 = v1535;
										let v1564 = v1536;
										let v1565 = v1537;
										let v1566 = v1538;
										let v1567 = v1539;
										let v1568 = v1540;
										let v1569 = v1541;
										let v1570 = v1542;
										let v1571 = v1543;
										let v1572 = v1544;
										let v1573 = (v1556 & 2097151u);
										let v1574 = (rotate_in(v1557, v1556, 11u) & 2097151u);
										let v1575 = (v1557 >> 10u);
										let v1576 = (v1558 & 2097151u);
										let v1577 = (rotate_in(v1559, v1558, 11u) & 2097151u);
										let v1578 = (v1559 >> 10u);
										var v1579 = v1573;
										var v1580 = v1574;
										var v1581 = v1575;
										var v1582 = v1576;
										var v1583 = v1577;
										var v1584 = v1578;
										if (v1562 != 0u) {
											v1579 = (((v1562 << 21u) & 31457280u) | v1573);
											v1580 = (((v1562 << 17u) & 31457280u) | v1574);
											v1581 = (((v1562 << 13u) & 31457280u) | v1575);
											v1582 = (((v1562 << 9u) & 31457280u) | v1576);
											v1583 = (((v1562 << 5u) & 31457280u) | v1577);
											v1584 = (((v1562 << 1u) & 31457280u) | v1578);
										}
										let v1585 = (v1560 + 6u);
										let v1586 = (v1585 < v1510);
										let v1587 = (!v1586);
										var v1588 = v1556;
										var v1589 = v1557;
										var v1590 = v1558;
										var v1591 = v1559;
										var v1592 = v1562;
										if v1586 {
											let v1593 = v78 + (v1561 * v83);
											let v1594 = neighbors_[v1593 * 4u];
											let v1595 = neighbors_[v1593 * 4u + 1u];
											let v1596 = neighbors_[v1593 * 4u + 2u];
											let v1597 = neighbors_[v1593 * 4u + 3u];
											var v1598 = 0u;
											if v84 {
												let v1599 = v946 + ((v1561 + v942) * v83);
												let v1600 = neighbors_[v1599];
												v1598 = v1600;
											}
											v1588 = v1594;
											v1589 = v1595;
											v1590 = v1596;
											v1591 = v1597;
											v1592 = v1598;
										}
										let v1601 = v42 + v1579;
										let v1602 = pressure_point_[v1601];
										let v1603 = (bitcast<f32>(v1602.x) - v45);
										let v1604 = (bitcast<f32>(v1602.y) - v46);
										let v1605 = (bitcast<f32>(v1602.z) - v47);
										let v1606 = min(max((1f - (v937 * sqrt(max((v970 + (((v1603 * (v971 + v1603)) + (v1604 * (v972 + v1604))) + (v1605 * (v973 + v1605)))), 0f)))), 0f), 1f);
										let v1607 = (0.5f - v1606);
										let v1608 = ((v1607 * ((v1607 * ((v1607 * ((v1607 * ((v1607 * ((v1607 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
										let v1609 = ((v1606 * v1606) * v1608);
										let v1610 = ((v49 * v1609) + (bitcast<f32>(v1602.w) * v1609));
										let v1611 = v42 + v1580;
										let v1612 = pressure_point_[v1611];
										let v1613 = (bitcast<f32>(v1612.x) - v45);
										let v1614 = (bitcast<f32>(v1612.y) - v46);
										let v1615 = (bitcast<f32>(v1612.z) - v47);
										let v1616 = min(max((1f - (v937 * sqrt(max((v970 + (((v1613 * (v971 + v1613)) + (v1614 * (v972 + v1614))) + (v1615 * (v973 + v1615)))), 0f)))), 0f), 1f);
										let v1617 = (0.5f - v1616);
										let v1618 = ((v1617 * ((v1617 * ((v1617 * ((v1617 * ((v1617 * ((v1617 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
										let v1619 = ((v1616 * v1616) * v1618);
										let v1620 = ((v49 * v1619) + (bitcast<f32>(v1612.w) * v1619));
										let v1621 = v42 + v1581;
										let v1622 = pressure_point_[v1621];
										let v1623 = (bitcast<f32>(v1622.x) - v45);
										let v1624 = (bitcast<f32>(v1622.y) - v46);
										let v1625 = (bitcast<f32>(v1622.z) - v47);
										let v1626 = min(max((1f - (v937 * sqrt(max((v970 + (((v1623 * (v971 + v1623)) + (v1624 * (v972 + v1624))) + (v1625 * (v973 + v1625)))), 0f)))), 0f), 1f);
										let v1627 = (0.5f - v1626);
										let v1628 = ((v1627 * ((v1627 * ((v1627 * ((v1627 * ((v1627 * ((v1627 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
										let v1629 = ((v1626 * v1626) * v1628);
										let v1630 = ((v49 * v1629) + (bitcast<f32>(v1622.w) * v1629));
										let v1631 = v42 + v1582;
										let v1632 = pressure_point_[v1631];
										let v1633 = (bitcast<f32>(v1632.x) - v45);
										let v1634 = (bitcast<f32>(v1632.y) - v46);
										let v1635 = (bitcast<f32>(v1632.z) - v47);
										let v1636 = min(max((1f - (v937 * sqrt(max((v970 + (((v1633 * (v971 + v1633)) + (v1634 * (v972 + v1634))) + (v1635 * (v973 + v1635)))), 0f)))), 0f), 1f);
										let v1637 = (0.5f - v1636);
										let v1638 = ((v1637 * ((v1637 * ((v1637 * ((v1637 * ((v1637 * ((v1637 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
										let v1639 = ((v1636 * v1636) * v1638);
										let v1640 = ((v49 * v1639) + (bitcast<f32>(v1632.w) * v1639));
										let v1641 = v42 + v1583;
										let v1642 = pressure_point_[v1641];
										let v1643 = (bitcast<f32>(v1642.x) - v45);
										let v1644 = (bitcast<f32>(v1642.y) - v46);
										let v1645 = (bitcast<f32>(v1642.z) - v47);
										let v1646 = min(max((1f - (v937 * sqrt(max((v970 + (((v1643 * (v971 + v1643)) + (v1644 * (v972 + v1644))) + (v1645 * (v973 + v1645)))), 0f)))), 0f), 1f);
										let v1647 = (0.5f - v1646);
										let v1648 = ((v1647 * ((v1647 * ((v1647 * ((v1647 * ((v1647 * ((v1647 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
										let v1649 = ((v1646 * v1646) * v1648);
										let v1650 = ((v49 * v1649) + (bitcast<f32>(v1642.w) * v1649));
										let v1651 = v42 + v1584;
										let v1652 = pressure_point_[v1651];
										let v1653 = (bitcast<f32>(v1652.x) - v45);
										let v1654 = (bitcast<f32>(v1652.y) - v46);
										let v1655 = (bitcast<f32>(v1652.z) - v47);
										let v1656 = min(max((1f - (v937 * sqrt(max((v970 + (((v1653 * (v971 + v1653)) + (v1654 * (v972 + v1654))) + (v1655 * (v973 + v1655)))), 0f)))), 0f), 1f);
										let v1657 = (0.5f - v1656);
										let v1658 = ((v1657 * ((v1657 * ((v1657 * ((v1657 * ((v1657 * ((v1657 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
										let v1659 = ((v1656 * v1656) * v1658);
										let v1660 = ((((((v1570 + v1609) + v1619) + v1629) + v1639) + v1649) + v1659);
										let v1661 = ((((((v1571 + (v1603 * v1609)) + (v1613 * v1619)) + (v1623 * v1629)) + (v1633 * v1639)) + (v1643 * v1649)) + (v1653 * v1659));
										let v1662 = ((((((v1572 + (v1604 * v1609)) + (v1614 * v1619)) + (v1624 * v1629)) + (v1634 * v1639)) + (v1644 * v1649)) + (v1654 * v1659));
										let v1663 = ((((((v1564 + (v1605 * v1609)) + (v1615 * v1619)) + (v1625 * v1629)) + (v1635 * v1639)) + (v1645 * v1649)) + (v1655 * v1659));
										let v1664 = ((((((v1563 + (v1609 * 0f)) + (v1619 * 0f)) + (v1629 * 0f)) + (v1639 * 0f)) + (v1649 * 0f)) + (v1659 * 0f));
										let v1665 = ((v49 * v1659) + (bitcast<f32>(v1652.w) * v1659));
										let v1666 = ((((((v1569 + v1610) + v1620) + v1630) + v1640) + v1650) + v1665);
										let v1667 = ((((((v1568 + (v1603 * v1610)) + (v1613 * v1620)) + (v1623 * v1630)) + (v1633 * v1640)) + (v1643 * v1650)) + (v1653 * v1665));
										let v1668 = ((((((v1567 + (v1604 * v1610)) + (v1614 * v1620)) + (v1624 * v1630)) + (v1634 * v1640)) + (v1644 * v1650)) + (v1654 * v1665));
										let v1669 = ((((((v1566 + (v1605 * v1610)) + (v1615 * v1620)) + (v1625 * v1630)) + (v1635 * v1640)) + (v1645 * v1650)) + (v1655 * v1665));
										let v1670 = ((((((v1565 + (v1610 * 0f)) + (v1620 * 0f)) + (v1630 * 0f)) + (v1640 * 0f)) + (v1650 * 0f)) + (v1665 * 0f));
										if v1587 {
											v1545 = v1660;
											v1546 = v1661;
											v1547 = v1662;
											v1548 = v1663;
											v1549 = v1664;
											v1550 = v1666;
											v1551 = v1667;
											v1552 = v1668;
											v1553 = v1669;
											v1554 = v1670;
											v1555 = v1585;
											break;
										}
										else {
											v1528 = v1588;
											v1529 = v1589;
											v1530 = v1590;
											v1531 = v1591;
											v1532 = v1585;
											v1533 = (v1561 + 1u);
											v1534 = v1592;
											v1535 = v1664;
											v1536 = v1663;
											v1537 = v1670;
											v1538 = v1669;
											v1539 = v1668;
											v1540 = v1667;
											v1541 = v1666;
											v1542 = v1660;
											v1543 = v1661;
											v1544 = v1662;
											continue;
										}
									}
									v1517 = v1547;
									v1518 = v1546;
									v1519 = v1545;
									v1520 = v1550;
									v1521 = v1551;
									v1522 = v1552;
									v1523 = v1553;
									v1524 = v1554;
									v1525 = v1548;
									v1526 = v1549;
									v1527 = v1555;
								}
								v1498 = (v1527 - v1510);
								v1499 = v1526;
								v1500 = v1525;
								v1501 = v1524;
								v1502 = v1523;
								v1503 = v1522;
								v1504 = v1521;
								v1505 = v1520;
								v1506 = v1519;
								v1507 = v1518;
								v1508 = v1517;
							}
							let v1671 = max((1f - (sqrt(v970) / v936)), 0f);
							let v1672 = (0.5f - v1671);
							let v1673 = ((v1672 * ((v1672 * ((v1672 * ((v1672 * ((v1672 * ((v1672 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
							let v1674 = (((v1671 * v1671) * v1673) * (v924 * (1f - f32(i32(v1498)))));
							let v1675 = (v1505 + (v945 * v1674));
							let v1676 = (v965 + (v969 * v1504));
							let v1677 = (v963 + (v969 * v1503));
							let v1678 = (v962 + (v969 * v1502));
							if v968 {
								let v1679 = (v969 * 2f);
								var v1680 = v964;
								loop {
									let v1681 = v1680;
									let v1682 = countTrailingZeros(v1681);
									let v1683 = v1682 * 2u;
									let v1684 = stack[v1683 * 4u + 103u];
									let v1685 = bitcast<f32>(v1684);
									let v1686 = stack[v1683 * 4u + 104u];
									let v1687 = bitcast<f32>(v1686);
									let v1688 = stack[v1683 * 4u + 105u];
									let v1689 = bitcast<f32>(v1688);
									let v1690 = stack[v1683 * 4u + 106u];
									let v1691 = (v1679 * (select(0f, v1501, (v1682 == v974)) + ((((v1504 * v1685) + (v1503 * v1687)) + (v1502 * v1689)) + (v1675 * max(bitcast<f32>(v1690), 0f)))));
									let v1692 = local0[v1682 + 3u];
									local0[v1682 + 3u] = bitcast<u32>((bitcast<f32>(v1692) + v1691));
									let v1693 = (1u << v1682);
									if (v1693 != v964) {
										var v1694 = (v1693 ^ v964);
										loop {
											let v1695 = v1694;
											let v1696 = countTrailingZeros(v1695);
											let v1697 = v1696 * 2u;
											let v1698 = stack[v1697 * 4u + 103u];
											let v1699 = stack[v1697 * 4u + 104u];
											let v1700 = stack[v1697 * 4u + 105u];
											let v1701 = local0[v1696 + 3u];
											local0[v1696 + 3u] = bitcast<u32>((bitcast<f32>(v1701) + (v1691 * max((-(((v1685 * bitcast<f32>(v1698)) + (v1687 * bitcast<f32>(v1699))) + (v1689 * bitcast<f32>(v1700)))), 0f))));
											let v1702 = ((v1695 + 4294967295u) & v1695);
											if (v1702 == 0u) {
												break;
											}
											else {
												v1694 = v1702;
												continue;
											}
										}
									}
									let v1703 = ((v1681 + 4294967295u) & v1681);
									if (v1703 == 0u) {
										break;
									}
									else {
										v1680 = v1703;
										continue;
									}
								}
							}
							let v1704 = (v1506 + v1674);
							let v1705 = (v966 + (v969 * v1507));
							let v1706 = (v961 + (v969 * v1508));
							let v1707 = (v960 + (v969 * v1500));
							if v968 {
								let v1708 = (v969 * 2f);
								var v1709 = v964;
								loop {
									let v1710 = v1709;
									let v1711 = countTrailingZeros(v1710);
									let v1712 = v1711 * 2u;
									let v1713 = stack[v1712 * 4u + 103u];
									let v1714 = bitcast<f32>(v1713);
									let v1715 = stack[v1712 * 4u + 104u];
									let v1716 = bitcast<f32>(v1715);
									let v1717 = stack[v1712 * 4u + 105u];
									let v1718 = bitcast<f32>(v1717);
									let v1719 = stack[v1712 * 4u + 106u];
									let v1720 = (v1708 * (select(0f, v1499, (v1711 == v974)) + ((((v1507 * v1714) + (v1508 * v1716)) + (v1500 * v1718)) + (v1704 * max(bitcast<f32>(v1719), 0f)))));
									let v1721 = local1[v1711 + 3u];
									local1[v1711 + 3u] = bitcast<u32>((bitcast<f32>(v1721) + v1720));
									let v1722 = (1u << v1711);
									if (v1722 != v964) {
										var v1723 = (v1722 ^ v964);
										loop {
											let v1724 = v1723;
											let v1725 = countTrailingZeros(v1724);
											let v1726 = v1725 * 2u;
											let v1727 = stack[v1726 * 4u + 103u];
											let v1728 = stack[v1726 * 4u + 104u];
											let v1729 = stack[v1726 * 4u + 105u];
											let v1730 = local1[v1725 + 3u];
											local1[v1725 + 3u] = bitcast<u32>((bitcast<f32>(v1730) + (v1720 * max((-(((v1714 * bitcast<f32>(v1727)) + (v1716 * bitcast<f32>(v1728))) + (v1718 * bitcast<f32>(v1729)))), 0f))));
											let v1731 = ((v1724 + 4294967295u) & v1724);
											if (v1731 == 0u) {
												break;
											}
											else {
												v1723 = v1731;
												continue;
											}
										}
									}
									let v1732 = ((v1710 + 4294967295u) & v1710);
									if (v1732 == 0u) {
										break;
									}
									else {
										v1709 = v1732;
										continue;
									}
								}
							}
							v1058 = v1676;
							v1059 = v1705;
							v1060 = v1677;
							v1061 = v1678;
							v1062 = v1706;
							v1063 = v1707;
						}
						let v1733 = (v964 + 1u);
						if ((v1733 >> v624) != 0u) {
							v954 = v1058;
							v955 = v1059;
							v956 = v1060;
							v957 = v1061;
							v958 = v1062;
							v959 = v1063;
							break;
						}
						else {
							v947 = v1063;
							v948 = v1062;
							v949 = v1061;
							v950 = v1060;
							v951 = v1733;
							v952 = v1058;
							v953 = v1059;
							continue;
						}
					}
					local0[1u] = bitcast<u32>(v956);
					local0[2u] = bitcast<u32>(v957);
					local1[1u] = bitcast<u32>(v958);
					local1[2u] = bitcast<u32>(v959);
					v928 = v954;
					v929 = v955;
					v930 = v956;
					v931 = v957;
					v932 = v958;
					v933 = v959;
				}
				local0[0u] = bitcast<u32>(v928);
				local1[0u] = bitcast<u32>(v929);
				let v1734 = ((-v623) - (v614 * v928));
				let v1735 = ((-v622) - (v614 * v930));
				let v1736 = ((-v621) - (v614 * v931));
				let v1737 = (v620 + (v614 * v929));
				let v1738 = (v619 + (v614 * v932));
				let v1739 = (v618 + (v614 * v933));
				var v1740 = v1736;
				var v1741 = v1735;
				var v1742 = v1734;
				var v1743 = v1739;
				var v1744 = v1738;
				var v1745 = v1737;
				if v927 {
					var v1746 = 0u;
					var v1747 = v1736;
					var v1748 = v1735;
					var v1749 = v1734;
					var v1750 = v1739;
					var v1751 = v1738;
					var v1752 = v1737;
					var v1753 = f32();
					var v1754 = f32();
					var v1755 = f32();
					var v1756 = f32();
					var v1757 = f32();
					var v1758 = f32();
					loop {
						let v1759 = v1746;
						let v1760 = v1747;
						let v1761 = v1748;
						let v1762 = v1749;
						let v1763 = v1750;
						let v1764 = v1751;
						let v1765 = v1752;
						let v1766 = v1759 * 2u;
						let v1767 = stack[v1766 * 4u + 103u];
						let v1768 = bitcast<f32>(v1767);
						let v1769 = stack[v1766 * 4u + 104u];
						let v1770 = bitcast<f32>(v1769);
						let v1771 = stack[v1766 * 4u + 105u];
						let v1772 = bitcast<f32>(v1771);
						let v1773 = local0[v1759 + 3u];
						let v1774 = (v614 * bitcast<f32>(v1773));
						let v1775 = (v1762 + (v1768 * v1774));
						let v1776 = (v1761 + (v1770 * v1774));
						let v1777 = (v1760 + (v1772 * v1774));
						let v1778 = local1[v1759 + 3u];
						let v1779 = (v614 * bitcast<f32>(v1778));
						let v1780 = (v1765 - (v1768 * v1779));
						let v1781 = (v1764 - (v1770 * v1779));
						let v1782 = (v1763 - (v1772 * v1779));
						let v1783 = (v1759 + 1u);
						if (v1783 == v624) {
							v1753 = v1775;
							v1754 = v1776;
							v1755 = v1777;
							v1756 = v1780;
							v1757 = v1781;
							v1758 = v1782;
							break;
						}
						else {
							v1746 = v1783;
							v1747 = v1777;
							v1748 = v1776;
							v1749 = v1775;
							v1750 = v1782;
							v1751 = v1781;
							v1752 = v1780;
							continue;
						}
					}
					v1740 = v1755;
					v1741 = v1754;
					v1742 = v1753;
					v1743 = v1758;
					v1744 = v1757;
					v1745 = v1756;
				}
				let v1784 = (v49 * 2f);
				let v1785 = ((v1784 * v1745) + v1742);
				let v1786 = ((v1784 * v1744) + v1741);
				let v1787 = ((v1784 * v1743) + v1740);
				var v1788 = f32();
				var v1789 = true;
				if (!(v290 > 0f)) {
					let v1790 = (1f / v615);
					let v1791 = (((v289 - (sqrt((((v1785 * v1785) + (v1786 * v1786)) + (v1787 * v1787))) * 2f)) - ((v1790 * (bitcast<f32>(signature_[18u].y) * 2f)) / v38)) - (max((v289 - (v1790 * ((v38 * 12f) * sqrt((((v371 * v371) + (v372 * v372)) + (v373 * v373)))))), 0f) * 0.11f));
					v1788 = ((min(max((2f - (sqrt((((v1745 * v1745) + (v1744 * v1744)) + (v1743 * v1743))) * 6.6666665f)), 0f), 1f) * 0.95f) * max(v1791, 0f));
					v1789 = false;
				}
				var v1792 = v1788;
				if v1789 {
					v1792 = (min((0.4f / (sqrt((((v1745 * v1745) + (v1744 * v1744)) + (v1743 * v1743))) + 1e-06f)), 1f) * (-v290));
				}
				let v1793 = (v1792 * 2f);
				let v1794 = (v616 * (v1742 + (v1745 * v1793)));
				let v1795 = (v616 * (v1741 + (v1744 * v1793)));
				let v1796 = (v616 * (v1740 + (v1743 * v1793)));
				var v1797 = v1796;
				var v1798 = v1795;
				var v1799 = v1794;
				if v927 {
					let v1800 = max(v1792, 0f);
					let v1801 = (abs(v49) + 1e-12f);
					let v1802 = max(v289, 0f);
					let v1803 = (v614 * 2f);
					let v1804 = (v1802 + 1e-12f);
					let v1805 = (v1802 * v616);
					let v1806 = signature_[13u].x;
					let v1807 = signature_[15u].x;
					let v1808 = (signature_[14u].z != 0u);
					let v1809 = (0.5f / v37);
					let v1810 = (signature_[13u].y == 0u);
					let v1811 = (0.32f / v1809);
					let v1812 = (v1809 * select(1f, 0.5f, v68));
					let v1813 = select(0.5f, 0.6666667f, v68);
					let v1814 = (signature_[13u].z == 0u);
					let v1815 = (v374 + bitcast<f32>(signature_[1u].y));
					let v1816 = bitcast<f32>(signature_[6u].z);
					let v1817 = bitcast<f32>(signature_[6u].w);
					let v1818 = bitcast<f32>(signature_[7u].x);
					let v1819 = bitcast<f32>(signature_[5u].w);
					let v1820 = bitcast<f32>(signature_[6u].x);
					let v1821 = bitcast<f32>(signature_[6u].y);
					let v1822 = (v45 - (bitcast<f32>(signature_[5u].x) - (v1815 * v1819)));
					let v1823 = (v46 - (bitcast<f32>(signature_[5u].y) - (v1815 * v1820)));
					let v1824 = (v47 - (bitcast<f32>(signature_[5u].z) - (v1815 * v1821)));
					let v1825 = (v1819 + ((v1817 * v1824) - (v1818 * v1823)));
					let v1826 = (v1820 + ((v1818 * v1822) - (v1816 * v1824)));
					let v1827 = (v1821 + ((v1816 * v1823) - (v1817 * v1822)));
					let v1828 = (v613 / v37);
					let v1829 = signature_[14u].x;
					var v1830 = 0u;
					var v1831 = v1796;
					var v1832 = v1795;
					var v1833 = v1794;
					var v1834 = f32();
					var v1835 = f32();
					var v1836 = f32();
					loop {
						let v1837 = v1830;
						let v1838 = v1831;
						let v1839 = v1832;
						let v1840 = v1833;
						let v1841 = v1837 * 2u;
						let v1842 = stack[v1841 * 4u + 103u];
						let v1843 = bitcast<f32>(v1842);
						let v1844 = stack[v1841 * 4u + 104u];
						let v1845 = bitcast<f32>(v1844);
						let v1846 = stack[v1841 * 4u + 105u];
						let v1847 = bitcast<f32>(v1846);
						let v1848 = stack[v1841 * 4u + 106u];
						let v1849 = bitcast<f32>(v1848);
						let v1850 = stack[v1841 * 4u + 107u];
						let v1851 = bitcast<f32>(v1850);
						let v1852 = stack[v1841 * 4u + 108u];
						let v1853 = stack[v1841 * 4u + 109u];
						let v1854 = min(max(((1.25f - ((v1849 * 0.5f) / v37)) * 1.3333334f), 0f), 1f);
						let v1855 = ((v1800 * ((((v1785 * v1843) + (v1786 * v1845)) + (v1787 * v1847)) * (v616 * (v1854 * ((v1851 * 0.6666666f) * v1854))))) / v1801);
						let v1856 = (v1840 + (v1843 * v1855));
						let v1857 = (v1839 + (v1845 * v1855));
						let v1858 = (v1838 + (v1847 * v1855));
						let v1859 = ((((v1745 * v1843) + (v1744 * v1845)) + (v1743 * v1847)) * ((v1793 * v1851) * v1854));
						let v1860 = local0[v1837 + 3u];
						let v1861 = ((v616 * ((v614 * bitcast<f32>(v1860)) + v1859)) + v1855);
						let v1862 = (v1852 == 4294967295u);
						let v1863 = (!v1862);
						if v1863 {
							let v1864 = local1[v1837 + 3u];
							let v1865 = ((v1859 / v1804) + (v1803 * bitcast<f32>(v1864)));
							let v1866 = (v1805 * bitcast<f32>(materials_[v57 + 1u].x));
							let v1867 = (v1854 > 0.5f);
							let v1868 = v1806 + v1852 * 27u;
							let v1869 = colliders_[v1868 + 24u];
							let v1870 = bitcast<f32>(v1869.z);
							if (!(v1870 == 0f)) {
								let v1871 = colliders_[v1868 + 25u];
								if (!(bitcast<f32>(v1871.y) > 0f)) {
									let v1872 = (-v1865);
									let v1873 = (v1843 * v1872);
									let v1874 = (v1845 * v1872);
									let v1875 = (v1847 * v1872);
									let v1876 = colliders_[v1868 + 21u];
									let v1877 = colliders_[v1868 + 22u];
									let v1878 = (v45 - bitcast<f32>(v1876.w));
									let v1879 = (v46 - bitcast<f32>(v1877.x));
									let v1880 = (v47 - bitcast<f32>(v1877.y));
									let v1881 = (1f / v1870);
									let v1882 = (v1881 * ((v1875 * v1879) - (v1874 * v1880)));
									let v1883 = (v1881 * ((v1873 * v1880) - (v1875 * v1878)));
									let v1884 = (v1881 * ((v1874 * v1878) - (v1873 * v1879)));
									let v1885 = v1807 * 2u + v1852 * 31u;
									let v1886 = wide_from_float(min(max((v1873 * 16777216f), (-1e+15f)), 1e+15f));
									let v1887 = u32(atomicAdd(&impulse_sums_[v1885 * 2u + 16u], i32(v1886.x)));
									let v1888 = (u32((v1887 > (v1886.x ^ 4294967295u))) + vec2u(v1886.y >> 0u, 0u).x);
									if (v1888 != 0u) {
										atomicAdd(&impulse_sums_[v1885 * 2u + 17u], i32(v1888));
									}
									let v1889 = wide_from_float(min(max((v1874 * 16777216f), (-1e+15f)), 1e+15f));
									let v1890 = u32(atomicAdd(&impulse_sums_[v1885 * 2u + 18u], i32(v1889.x)));
									let v1891 = (u32((v1890 > (v1889.x ^ 4294967295u))) + vec2u(v1889.y >> 0u, 0u).x);
									if (v1891 != 0u) {
										atomicAdd(&impulse_sums_[v1885 * 2u + 19u], i32(v1891));
									}
									let v1892 = wide_from_float(min(max((v1875 * 16777216f), (-1e+15f)), 1e+15f));
									let v1893 = u32(atomicAdd(&impulse_sums_[v1885 * 2u + 20u], i32(v1892.x)));
									let v1894 = (u32((v1893 > (v1892.x ^ 4294967295u))) + vec2u(v1892.y >> 0u, 0u).x);
									if (v1894 != 0u) {
										atomicAdd(&impulse_sums_[v1885 * 2u + 21u], i32(v1894));
									}
									let v1895 = wide_from_float(min(max((v1882 * 16777216f), (-1e+15f)), 1e+15f));
									let v1896 = u32(atomicAdd(&impulse_sums_[v1885 * 2u + 22u], i32(v1895.x)));
									let v1897 = (u32((v1896 > (v1895.x ^ 4294967295u))) + vec2u(v1895.y >> 0u, 0u).x);
									if (v1897 != 0u) {
										atomicAdd(&impulse_sums_[v1885 * 2u + 23u], i32(v1897));
									}
									let v1898 = wide_from_float(min(max((v1883 * 16777216f), (-1e+15f)), 1e+15f));
									let v1899 = u32(atomicAdd(&impulse_sums_[v1885 * 2u + 24u], i32(v1898.x)));
									let v1900 = (u32((v1899 > (v1898.x ^ 4294967295u))) + vec2u(v1898.y >> 0u, 0u).x);
									if (v1900 != 0u) {
										atomicAdd(&impulse_sums_[v1885 * 2u + 25u], i32(v1900));
									}
									let v1901 = wide_from_float(min(max((v1884 * 16777216f), (-1e+15f)), 1e+15f));
									let v1902 = u32(atomicAdd(&impulse_sums_[v1885 * 2u + 26u], i32(v1901.x)));
									let v1903 = (u32((v1902 > (v1901.x ^ 4294967295u))) + vec2u(v1901.y >> 0u, 0u).x);
									if (v1903 != 0u) {
										atomicAdd(&impulse_sums_[v1885 * 2u + 27u], i32(v1903));
									}
									let v1904 = wide_from_float(min(max((v1865 * 16777216f), (-1e+15f)), 1e+15f));
									let v1905 = u32(atomicAdd(&impulse_sums_[v1885 * 2u + 28u], i32(v1904.x)));
									let v1906 = (u32((v1905 > (v1904.x ^ 4294967295u))) + vec2u(v1904.y >> 0u, 0u).x);
									if (v1906 != 0u) {
										atomicAdd(&impulse_sums_[v1885 * 2u + 29u], i32(v1906));
									}
									let v1907 = wide_from_float(min(max(((v1865 * v1866) * 16777216f), (-1e+15f)), 1e+15f));
									let v1908 = u32(atomicAdd(&impulse_sums_[v1885 * 2u + 30u], i32(v1907.x)));
									let v1909 = (u32((v1908 > (v1907.x ^ 4294967295u))) + vec2u(v1907.y >> 0u, 0u).x);
									if (v1909 != 0u) {
										atomicAdd(&impulse_sums_[v1885 * 2u + 31u], i32(v1909));
									}
									if v1867 {
										atomicMax(&impulse_sums_[v1885 * 2u + 54u], i32(bitcast<u32>((1f / max(v1866, 1e-20f)))));
									}
								}
							}
						}
						let v1910 = stack[102u];
						if (v1808 & (v1910 > 1u)) {
							let v1911 = (max(v1861, 0f) * bitcast<f32>(materials_[v57 + 1u].x));
							let v1912 = v1806 + v1852 * 27u;
							let v1913 = select(v1810, true, v1862);
							let v1914 = (!v1913);
							let v1915 = v1807 * 2u + v1852 * 31u;
							var v1916 = 0u;
							loop {
								let v1917 = v1916;
								let v1918 = v1917 * 2u;
								let v1919 = stack[v1918 * 4u + 103u];
								let v1920 = bitcast<f32>(v1919);
								let v1921 = stack[v1918 * 4u + 104u];
								let v1922 = bitcast<f32>(v1921);
								let v1923 = stack[v1918 * 4u + 105u];
								let v1924 = bitcast<f32>(v1923);
								let v1925 = stack[v1918 * 4u + 106u];
								let v1926 = bitcast<f32>(v1925);
								let v1927 = stack[v1918 * 4u + 107u];
								let v1928 = bitcast<f32>(v1927);
								let v1929 = stack[v1918 * 4u + 108u];
								if (v1929 != 4294967295u) {
									let v1930 = v1806 + v1929 * 27u;
									let v1931 = colliders_[v1930 + 24u];
									if (v1931.w != 4294967295u) {
										var v1932 = v1913;
										if v1914 {
											let v1933 = colliders_[v1912 + 24u];
											var v1934 = true;
											if (v1933.w != 4294967295u) {
												var v1935 = false;
												if (v1933.w != v1931.w) {
													let v1936 = colliders_[v1912 + 24u];
													let v1937 = colliders_[v1930 + 24u];
													v1935 = (!(bitcast<f32>(v1936.z) <= bitcast<f32>(v1937.z)));
												}
												v1934 = v1935;
											}
											v1932 = v1934;
										}
										if v1932 {
											let v1938 = (((v1843 * v1920) + (v1845 * v1922)) + (v1847 * v1924));
											let v1939 = colliders_[v1930 + 25u];
											let v1940 = bitcast<f32>(v1939.z);
											let v1941 = bitcast<f32>(v1939.w);
											let v1942 = colliders_[v1930 + 26u];
											let v1943 = bitcast<f32>(v1942.x);
											let v1944 = colliders_[v1930 + 21u];
											let v1945 = colliders_[v1930 + 22u];
											let v1946 = colliders_[v1930 + 19u];
											let v1947 = colliders_[v1930 + 20u];
											let v1948 = (bitcast<f32>(v1944.w) + (((v1940 * bitcast<f32>(v1946.z)) + (v1941 * bitcast<f32>(v1947.y))) + (v1943 * bitcast<f32>(v1944.x))));
											let v1949 = (bitcast<f32>(v1945.x) + (((v1940 * bitcast<f32>(v1946.w)) + (v1941 * bitcast<f32>(v1947.z))) + (v1943 * bitcast<f32>(v1944.y))));
											let v1950 = (bitcast<f32>(v1945.y) + (((v1940 * bitcast<f32>(v1947.x)) + (v1941 * bitcast<f32>(v1947.w))) + (v1943 * bitcast<f32>(v1944.z))));
											let v1951 = (v1811 + v1926);
											let v1952 = ((v45 - (v1920 * v1951)) - v1948);
											let v1953 = ((v46 - (v1922 * v1951)) - v1949);
											let v1954 = ((v47 - (v1924 * v1951)) - v1950);
											let v1955 = (min(max(((1.25f - ((v1926 * 0.5f) / v37)) * 1.3333334f), 0f), 1f) * (v1928 * (v1812 * ((((v1920 - (v1843 * v1938)) * v1952) + ((v1922 - (v1845 * v1938)) * v1953)) + ((v1924 - (v1847 * v1938)) * v1954)))));
											let v1956 = (min(max(((1.2f - (v1809 * (v1849 - (v1926 * v1938)))) * 2.4999998f), 0f), 1f) * v1955);
											if (!(v1956 == 0f)) {
												let v1957 = (v1854 * (v1851 * v1956));
												let v1958 = v1807 * 2u + v1929 * 31u;
												let v1959 = wide_from_float(min(max(((v1843 * v1957) * 16777216f), (-1e+15f)), 1e+15f));
												let v1960 = u32(atomicAdd(&impulse_sums_[v1958 * 2u + 44u], i32(v1959.x)));
												let v1961 = (u32((v1960 > (v1959.x ^ 4294967295u))) + vec2u(v1959.y >> 0u, 0u).x);
												if (v1961 != 0u) {
													atomicAdd(&impulse_sums_[v1958 * 2u + 45u], i32(v1961));
												}
												let v1962 = wide_from_float(min(max(((v1845 * v1957) * 16777216f), (-1e+15f)), 1e+15f));
												let v1963 = u32(atomicAdd(&impulse_sums_[v1958 * 2u + 46u], i32(v1962.x)));
												let v1964 = (u32((v1963 > (v1962.x ^ 4294967295u))) + vec2u(v1962.y >> 0u, 0u).x);
												if (v1964 != 0u) {
													atomicAdd(&impulse_sums_[v1958 * 2u + 47u], i32(v1964));
												}
												let v1965 = wide_from_float(min(max(((v1847 * v1957) * 16777216f), (-1e+15f)), 1e+15f));
												let v1966 = u32(atomicAdd(&impulse_sums_[v1958 * 2u + 48u], i32(v1965.x)));
												let v1967 = (u32((v1966 > (v1965.x ^ 4294967295u))) + vec2u(v1965.y >> 0u, 0u).x);
												if (v1967 != 0u) {
													atomicAdd(&impulse_sums_[v1958 * 2u + 49u], i32(v1967));
												}
												let v1968 = wide_from_float(min(max((v1957 * 16777216f), (-1e+15f)), 1e+15f));
												let v1969 = u32(atomicAdd(&impulse_sums_[v1958 * 2u + 50u], i32(v1968.x)));
												let v1970 = (u32((v1969 > (v1968.x ^ 4294967295u))) + vec2u(v1968.y >> 0u, 0u).x);
												if (v1970 != 0u) {
													atomicAdd(&impulse_sums_[v1958 * 2u + 51u], i32(v1970));
												}
												let v1971 = (v1948 + (v1813 * v1952));
												let v1972 = (v1949 + (v1813 * v1953));
												let v1973 = (v1950 + (v1813 * v1954));
												let v1974 = (v1911 * v1956);
												let v1975 = (v1843 * v1974);
												let v1976 = (v1845 * v1974);
												let v1977 = (v1847 * v1974);
												let v1978 = colliders_[v1930 + 21u];
												let v1979 = colliders_[v1930 + 22u];
												let v1980 = (v1971 - bitcast<f32>(v1978.w));
												let v1981 = (v1972 - bitcast<f32>(v1979.x));
												let v1982 = (v1973 - bitcast<f32>(v1979.y));
												let v1983 = colliders_[v1930 + 24u];
												let v1984 = (1f / bitcast<f32>(v1983.z));
												let v1985 = (v1984 * ((v1977 * v1981) - (v1976 * v1982)));
												let v1986 = (v1984 * ((v1975 * v1982) - (v1977 * v1980)));
												let v1987 = (v1984 * ((v1976 * v1980) - (v1975 * v1981)));
												let v1988 = wide_from_float(min(max((v1975 * 16777216f), (-1e+15f)), 1e+15f));
												let v1989 = u32(atomicAdd(&impulse_sums_[v1958 * 2u + 32u], i32(v1988.x)));
												let v1990 = (u32((v1989 > (v1988.x ^ 4294967295u))) + vec2u(v1988.y >> 0u, 0u).x);
												if (v1990 != 0u) {
													atomicAdd(&impulse_sums_[v1958 * 2u + 33u], i32(v1990));
												}
												let v1991 = wide_from_float(min(max((v1976 * 16777216f), (-1e+15f)), 1e+15f));
												let v1992 = u32(atomicAdd(&impulse_sums_[v1958 * 2u + 34u], i32(v1991.x)));
												let v1993 = (u32((v1992 > (v1991.x ^ 4294967295u))) + vec2u(v1991.y >> 0u, 0u).x);
												if (v1993 != 0u) {
													atomicAdd(&impulse_sums_[v1958 * 2u + 35u], i32(v1993));
												}
												let v1994 = wide_from_float(min(max((v1977 * 16777216f), (-1e+15f)), 1e+15f));
												let v1995 = u32(atomicAdd(&impulse_sums_[v1958 * 2u + 36u], i32(v1994.x)));
												let v1996 = (u32((v1995 > (v1994.x ^ 4294967295u))) + vec2u(v1994.y >> 0u, 0u).x);
												if (v1996 != 0u) {
													atomicAdd(&impulse_sums_[v1958 * 2u + 37u], i32(v1996));
												}
												let v1997 = wide_from_float(min(max((v1985 * 16777216f), (-1e+15f)), 1e+15f));
												let v1998 = u32(atomicAdd(&impulse_sums_[v1958 * 2u + 38u], i32(v1997.x)));
												let v1999 = (u32((v1998 > (v1997.x ^ 4294967295u))) + vec2u(v1997.y >> 0u, 0u).x);
												if (v1999 != 0u) {
													atomicAdd(&impulse_sums_[v1958 * 2u + 39u], i32(v1999));
												}
												let v2000 = wide_from_float(min(max((v1986 * 16777216f), (-1e+15f)), 1e+15f));
												let v2001 = u32(atomicAdd(&impulse_sums_[v1958 * 2u + 40u], i32(v2000.x)));
												let v2002 = (u32((v2001 > (v2000.x ^ 4294967295u))) + vec2u(v2000.y >> 0u, 0u).x);
												if (v2002 != 0u) {
													atomicAdd(&impulse_sums_[v1958 * 2u + 41u], i32(v2002));
												}
												let v2003 = wide_from_float(min(max((v1987 * 16777216f), (-1e+15f)), 1e+15f));
												let v2004 = u32(atomicAdd(&impulse_sums_[v1958 * 2u + 42u], i32(v2003.x)));
												let v2005 = (u32((v2004 > (v2003.x ^ 4294967295u))) + vec2u(v2003.y >> 0u, 0u).x);
												if (v2005 != 0u) {
													atomicAdd(&impulse_sums_[v1958 * 2u + 43u], i32(v2005));
												}
												let v2006 = u32(atomicLoad(&impulse_sums_[v1958 * 2u + 55u]));
												let v2007 = (1f - bitcast<f32>(v2006));
												let v2008 = (v1975 * v2007);
												let v2009 = (v1976 * v2007);
												let v2010 = (v1977 * v2007);
												if v1863 {
													let v2011 = colliders_[v1912 + 24u];
													let v2012 = bitcast<f32>(v2011.z);
													if (!(v2012 == 0f)) {
														if (!(((v2010 * v2010) + ((v2008 * v2008) + (v2009 * v2009))) == 0f)) {
															let v2013 = colliders_[v1912 + 21u];
															let v2014 = colliders_[v1912 + 22u];
															let v2015 = (v1971 - bitcast<f32>(v2013.w));
															let v2016 = (v1972 - bitcast<f32>(v2014.x));
															let v2017 = (v1973 - bitcast<f32>(v2014.y));
															let v2018 = (1f / v2012);
															let v2019 = (v2018 * ((v2009 * v2017) - (v2010 * v2016)));
															let v2020 = (v2018 * ((v2010 * v2015) - (v2008 * v2017)));
															let v2021 = (v2018 * ((v2008 * v2016) - (v2009 * v2015)));
															let v2022 = wide_from_float(min(max((v2008 * (-16777216f)), (-1e+15f)), 1e+15f));
															let v2023 = u32(atomicAdd(&impulse_sums_[v1915 * 2u], i32(v2022.x)));
															let v2024 = (u32((v2023 > (v2022.x ^ 4294967295u))) + vec2u(v2022.y >> 0u, 0u).x);
															if (v2024 != 0u) {
																atomicAdd(&impulse_sums_[v1915 * 2u + 1u], i32(v2024));
															}
															let v2025 = wide_from_float(min(max((v2009 * (-16777216f)), (-1e+15f)), 1e+15f));
															let v2026 = u32(atomicAdd(&impulse_sums_[v1915 * 2u + 2u], i32(v2025.x)));
															let v2027 = (u32((v2026 > (v2025.x ^ 4294967295u))) + vec2u(v2025.y >> 0u, 0u).x);
															if (v2027 != 0u) {
																atomicAdd(&impulse_sums_[v1915 * 2u + 3u], i32(v2027));
															}
															let v2028 = wide_from_float(min(max((v2010 * (-16777216f)), (-1e+15f)), 1e+15f));
															let v2029 = u32(atomicAdd(&impulse_sums_[v1915 * 2u + 4u], i32(v2028.x)));
															let v2030 = (u32((v2029 > (v2028.x ^ 4294967295u))) + vec2u(v2028.y >> 0u, 0u).x);
															if (v2030 != 0u) {
																atomicAdd(&impulse_sums_[v1915 * 2u + 5u], i32(v2030));
															}
															let v2031 = wide_from_float(min(max((v2019 * 16777216f), (-1e+15f)), 1e+15f));
															let v2032 = u32(atomicAdd(&impulse_sums_[v1915 * 2u + 6u], i32(v2031.x)));
															let v2033 = (u32((v2032 > (v2031.x ^ 4294967295u))) + vec2u(v2031.y >> 0u, 0u).x);
															if (v2033 != 0u) {
																atomicAdd(&impulse_sums_[v1915 * 2u + 7u], i32(v2033));
															}
															let v2034 = wide_from_float(min(max((v2020 * 16777216f), (-1e+15f)), 1e+15f));
															let v2035 = u32(atomicAdd(&impulse_sums_[v1915 * 2u + 8u], i32(v2034.x)));
															let v2036 = (u32((v2035 > (v2034.x ^ 4294967295u))) + vec2u(v2034.y >> 0u, 0u).x);
															if (v2036 != 0u) {
																atomicAdd(&impulse_sums_[v1915 * 2u + 9u], i32(v2036));
															}
															let v2037 = wide_from_float(min(max((v2021 * 16777216f), (-1e+15f)), 1e+15f));
															let v2038 = u32(atomicAdd(&impulse_sums_[v1915 * 2u + 10u], i32(v2037.x)));
															let v2039 = (u32((v2038 > (v2037.x ^ 4294967295u))) + vec2u(v2037.y >> 0u, 0u).x);
															if (v2039 != 0u) {
																atomicAdd(&impulse_sums_[v1915 * 2u + 11u], i32(v2039));
															}
														}
													}
												}
											}
										}
									}
								}
								let v2040 = (v1917 + 1u);
								let v2041 = stack[102u];
								if (v2040 >= v2041) {
									break;
								}
								else {
									v1916 = v2040;
									continue;
								}
							}
						}
						var v2042 = v1827;
						var v2043 = v1826;
						var v2044 = v1825;
						if (!(v1814 | v1862)) {
							let v2045 = v1806 + (v1852 & 4095u) * 27u;
							let v2046 = colliders_[v2045 + 22u];
							let v2047 = colliders_[v2045 + 23u];
							let v2048 = bitcast<f32>(v2047.y);
							let v2049 = bitcast<f32>(v2047.z);
							let v2050 = bitcast<f32>(v2047.w);
							let v2051 = colliders_[v2045 + 21u];
							let v2052 = (v45 - bitcast<f32>(v2051.w));
							let v2053 = (v46 - bitcast<f32>(v2046.x));
							let v2054 = (v47 - bitcast<f32>(v2046.y));
							let v2055 = (bitcast<f32>(v2046.z) + ((v2049 * v2054) - (v2050 * v2053)));
							let v2056 = (bitcast<f32>(v2046.w) + ((v2050 * v2052) - (v2048 * v2054)));
							let v2057 = (bitcast<f32>(v2047.x) + ((v2048 * v2053) - (v2049 * v2052)));
							let v2058 = colliders_[v2045 + 2u];
							var v2059 = 0f;
							var v2060 = 0f;
							var v2061 = 0f;
							if (!(bitcast<f32>(v2058.z) == 0f)) {
								let v2062 = colliders_[v2045 + 19u];
								let v2063 = bitcast<f32>(v2062.z);
								let v2064 = bitcast<f32>(v2062.w);
								let v2065 = colliders_[v2045 + 20u];
								let v2066 = bitcast<f32>(v2065.x);
								let v2067 = (((v2052 * v2063) + (v2053 * v2064)) + (v2054 * v2066));
								let v2068 = bitcast<f32>(v2065.y);
								let v2069 = bitcast<f32>(v2065.z);
								let v2070 = bitcast<f32>(v2065.w);
								let v2071 = (((v2052 * v2068) + (v2053 * v2069)) + (v2054 * v2070));
								let v2072 = colliders_[v2045 + 21u];
								let v2073 = bitcast<f32>(v2072.x);
								let v2074 = bitcast<f32>(v2072.y);
								let v2075 = bitcast<f32>(v2072.z);
								let v2076 = (((v2052 * v2073) + (v2053 * v2074)) + (v2054 * v2075));
								let v2077 = colliders_[v2045 + 2u];
								let v2078 = bitcast<f32>(v2077.w);
								let v2079 = colliders_[v2045];
								let v2080 = ((((v1853 << 12u) | v1852) >> 12u) * 3u);
								let v2081 = v2079.z + v2080;
								let v2082 = pool_[v2081];
								let v2083 = bitcast<f32>(v2082.x);
								let v2084 = bitcast<f32>(v2082.y);
								let v2085 = bitcast<f32>(v2082.z);
								let v2086 = pool_[v2081 + 1u];
								let v2087 = bitcast<f32>(v2086.x);
								let v2088 = bitcast<f32>(v2086.y);
								let v2089 = bitcast<f32>(v2086.z);
								let v2090 = pool_[v2081 + 2u];
								let v2091 = bitcast<f32>(v2090.x);
								let v2092 = bitcast<f32>(v2090.y);
								let v2093 = bitcast<f32>(v2090.z);
								var v2094 = v2083;
								var v2095 = v2084;
								var v2096 = v2085;
								var v2097 = v2087;
								var v2098 = v2088;
								var v2099 = v2089;
								var v2100 = v2091;
								var v2101 = v2092;
								var v2102 = v2093;
								if (!(v2078 == 0f)) {
									let v2103 = colliders_[v2045 + 2u];
									let v2104 = v2103.x + v2080;
									let v2105 = pool_[v2104];
									let v2106 = pool_[v2104 + 1u];
									let v2107 = pool_[v2104 + 2u];
									v2094 = (v2083 - (v2078 * bitcast<f32>(v2105.x)));
									v2095 = (v2084 - (v2078 * bitcast<f32>(v2105.y)));
									v2096 = (v2085 - (v2078 * bitcast<f32>(v2105.z)));
									v2097 = (v2087 - (v2078 * bitcast<f32>(v2106.x)));
									v2098 = (v2088 - (v2078 * bitcast<f32>(v2106.y)));
									v2099 = (v2089 - (v2078 * bitcast<f32>(v2106.z)));
									v2100 = (v2091 - (v2078 * bitcast<f32>(v2107.x)));
									v2101 = (v2092 - (v2078 * bitcast<f32>(v2107.y)));
									v2102 = (v2093 - (v2078 * bitcast<f32>(v2107.z)));
								}
								let v2108 = colliders_[v2045 + 7u];
								let v2109 = colliders_[v2045 + 8u];
								let v2110 = colliders_[v2045 + 9u];
								let v2111 = (((v2067 * bitcast<f32>(v2108.y)) + (v2071 * bitcast<f32>(v2109.x))) + (v2076 * bitcast<f32>(v2109.w)));
								let v2112 = (((v2067 * bitcast<f32>(v2108.z)) + (v2071 * bitcast<f32>(v2109.y))) + (v2076 * bitcast<f32>(v2110.x)));
								let v2113 = (((v2067 * bitcast<f32>(v2108.w)) + (v2071 * bitcast<f32>(v2109.z))) + (v2076 * bitcast<f32>(v2110.y)));
								let v2114 = (v2097 - v2094);
								let v2115 = (v2098 - v2095);
								let v2116 = (v2099 - v2096);
								let v2117 = (v2100 - v2094);
								let v2118 = (v2101 - v2095);
								let v2119 = (v2102 - v2096);
								let v2120 = ((v2115 * v2119) - (v2116 * v2118));
								let v2121 = ((v2116 * v2117) - (v2114 * v2119));
								let v2122 = ((v2114 * v2118) - (v2115 * v2117));
								let v2123 = (v2094 - v2111);
								let v2124 = (v2095 - v2112);
								let v2125 = (v2096 - v2113);
								let v2126 = (v2097 - v2111);
								let v2127 = (v2098 - v2112);
								let v2128 = (v2099 - v2113);
								let v2129 = (v2100 - v2111);
								let v2130 = (v2101 - v2112);
								let v2131 = (v2102 - v2113);
								let v2132 = max(((v2122 * ((v2126 * v2130) - (v2129 * v2127))) + ((v2120 * ((v2127 * v2131) - (v2130 * v2128))) + (v2121 * ((v2129 * v2128) - (v2126 * v2131))))), 1e-30f);
								let v2133 = max(((v2122 * ((v2129 * v2124) - (v2123 * v2130))) + ((v2120 * ((v2130 * v2125) - (v2124 * v2131))) + (v2121 * ((v2123 * v2131) - (v2129 * v2125))))), 1e-30f);
								let v2134 = max(((v2122 * ((v2123 * v2127) - (v2126 * v2124))) + ((v2120 * ((v2124 * v2128) - (v2127 * v2125))) + (v2121 * ((v2126 * v2125) - (v2123 * v2128))))), 1e-30f);
								let v2135 = (1f / (v2134 + (v2132 + v2133)));
								let v2136 = (v2132 * v2135);
								let v2137 = (v2133 * v2135);
								let v2138 = (v2134 * v2135);
								let v2139 = colliders_[v2045 + 2u];
								let v2140 = v2139.x + v2080;
								let v2141 = pool_[v2140];
								let v2142 = pool_[v2140 + 1u];
								let v2143 = pool_[v2140 + 2u];
								let v2144 = ((bitcast<f32>(v2143.x) * v2138) + ((bitcast<f32>(v2141.x) * v2136) + (bitcast<f32>(v2142.x) * v2137)));
								let v2145 = ((bitcast<f32>(v2143.y) * v2138) + ((bitcast<f32>(v2141.y) * v2136) + (bitcast<f32>(v2142.y) * v2137)));
								let v2146 = ((bitcast<f32>(v2143.z) * v2138) + ((bitcast<f32>(v2141.z) * v2136) + (bitcast<f32>(v2142.z) * v2137)));
								let v2147 = colliders_[v2045 + 5u];
								let v2148 = colliders_[v2045 + 6u];
								let v2149 = (((bitcast<f32>(v2147.x) * v2144) + (bitcast<f32>(v2147.w) * v2145)) + (v2146 * bitcast<f32>(v2148.z)));
								let v2150 = (((bitcast<f32>(v2147.y) * v2144) + (bitcast<f32>(v2148.x) * v2145)) + (v2146 * bitcast<f32>(v2148.w)));
								let v2151 = (((bitcast<f32>(v2147.z) * v2144) + (bitcast<f32>(v2148.y) * v2145)) + (v2146 * bitcast<f32>(v2108.x)));
								v2059 = (((v2066 * v2149) + (v2070 * v2150)) + (v2075 * v2151));
								v2060 = (((v2064 * v2149) + (v2069 * v2150)) + (v2074 * v2151));
								v2061 = (((v2063 * v2149) + (v2068 * v2150)) + (v2073 * v2151));
							}
							v2042 = (v2057 + v2059);
							v2043 = (v2056 + v2060);
							v2044 = (v2055 + v2061);
						}
						let v2152 = (v53 - v2044);
						let v2153 = (v54 - v2043);
						let v2154 = (v55 - v2042);
						var v2155 = (-1f);
						if v1863 {
							let v2156 = v1806 + v1852 * 27u;
							let v2157 = colliders_[v2156 + 24u];
							v2155 = bitcast<f32>(v2157.x);
						}
						let v2158 = (((v1843 * v2152) + (v1845 * v2153)) + (v1847 * v2154));
						var v2159 = f32();
						var v2160 = f32();
						var v2161 = f32();
						var v2162 = true;
						if (!(v2155 < 0f)) {
							let v2163 = ((v2152 - (v1843 * v2158)) * 0.3f);
							let v2164 = ((v2153 - (v1845 * v2158)) * 0.3f);
							let v2165 = ((v2154 - (v1847 * v2158)) * 0.3f);
							let v2166 = (max(v1861, 0f) * v2155);
							let v2167 = ((v2165 * v2165) + ((v2163 * v2163) + (v2164 * v2164)));
							var v2168 = v2165;
							var v2169 = v2164;
							var v2170 = v2163;
							if (v2167 > (v2166 * v2166)) {
								let v2171 = (v2166 * inverseSqrt(v2167));
								v2168 = (v2165 * v2171);
								v2169 = (v2164 * v2171);
								v2170 = (v2163 * v2171);
							}
							v2159 = v2168;
							v2160 = v2169;
							v2161 = v2170;
							v2162 = false;
						}
						var v2172 = v2161;
						var v2173 = v2160;
						var v2174 = v2159;
						if v2162 {
							let v2175 = min(((v374 * ((v1851 * v1854) * (v1828 + (sqrt((((v2152 * v2152) + (v2153 * v2153)) + (v2154 * v2154))) * 0.003f)))) / v38), 0.3f);
							v2172 = (v2152 * v2175);
							v2173 = (v2153 * v2175);
							v2174 = (v2154 * v2175);
						}
						var v2176 = 0f;
						if v1863 {
							let v2177 = v1806 + v1852 * 27u;
							let v2178 = colliders_[v2177 + 24u];
							v2176 = select(v1854, 0f, (v2178.w == 4294967295u));
						}
						let v2179 = (v2158 * (v2176 * (-0.02f)));
						let v2180 = ((v1843 * v2179) - v2172);
						let v2181 = ((v1845 * v2179) - v2173);
						let v2182 = ((v1847 * v2179) - v2174);
						let v2183 = (v1856 + v2180);
						let v2184 = (v1857 + v2181);
						let v2185 = (v1858 + v2182);
						let v2186 = bitcast<f32>(materials_[v57 + 1u].x);
						let v2187 = (v2186 * ((v1843 * v1861) + v2180));
						let v2188 = (v2186 * ((v1845 * v1861) + v2181));
						let v2189 = (v2186 * ((v1847 * v1861) + v2182));
						if v1863 {
							let v2190 = v1806 + v1852 * 27u;
							let v2191 = colliders_[v2190 + 24u];
							let v2192 = bitcast<f32>(v2191.z);
							if (!(v2192 == 0f)) {
								if (!(((v2189 * v2189) + ((v2187 * v2187) + (v2188 * v2188))) == 0f)) {
									let v2193 = colliders_[v2190 + 21u];
									let v2194 = colliders_[v2190 + 22u];
									let v2195 = (v45 - bitcast<f32>(v2193.w));
									let v2196 = (v46 - bitcast<f32>(v2194.x));
									let v2197 = (v47 - bitcast<f32>(v2194.y));
									let v2198 = (1f / v2192);
									let v2199 = (v2198 * ((v2188 * v2197) - (v2189 * v2196)));
									let v2200 = (v2198 * ((v2189 * v2195) - (v2187 * v2197)));
									let v2201 = (v2198 * ((v2187 * v2196) - (v2188 * v2195)));
									let v2202 = v1807 * 2u + v1852 * 31u;
									let v2203 = wide_from_float(min(max((v2187 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v2204 = u32(atomicAdd(&impulse_sums_[v2202 * 2u], i32(v2203.x)));
									let v2205 = (u32((v2204 > (v2203.x ^ 4294967295u))) + vec2u(v2203.y >> 0u, 0u).x);
									if (v2205 != 0u) {
										atomicAdd(&impulse_sums_[v2202 * 2u + 1u], i32(v2205));
									}
									let v2206 = wide_from_float(min(max((v2188 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v2207 = u32(atomicAdd(&impulse_sums_[v2202 * 2u + 2u], i32(v2206.x)));
									let v2208 = (u32((v2207 > (v2206.x ^ 4294967295u))) + vec2u(v2206.y >> 0u, 0u).x);
									if (v2208 != 0u) {
										atomicAdd(&impulse_sums_[v2202 * 2u + 3u], i32(v2208));
									}
									let v2209 = wide_from_float(min(max((v2189 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v2210 = u32(atomicAdd(&impulse_sums_[v2202 * 2u + 4u], i32(v2209.x)));
									let v2211 = (u32((v2210 > (v2209.x ^ 4294967295u))) + vec2u(v2209.y >> 0u, 0u).x);
									if (v2211 != 0u) {
										atomicAdd(&impulse_sums_[v2202 * 2u + 5u], i32(v2211));
									}
									let v2212 = wide_from_float(min(max((v2199 * 16777216f), (-1e+15f)), 1e+15f));
									let v2213 = u32(atomicAdd(&impulse_sums_[v2202 * 2u + 6u], i32(v2212.x)));
									let v2214 = (u32((v2213 > (v2212.x ^ 4294967295u))) + vec2u(v2212.y >> 0u, 0u).x);
									if (v2214 != 0u) {
										atomicAdd(&impulse_sums_[v2202 * 2u + 7u], i32(v2214));
									}
									let v2215 = wide_from_float(min(max((v2200 * 16777216f), (-1e+15f)), 1e+15f));
									let v2216 = u32(atomicAdd(&impulse_sums_[v2202 * 2u + 8u], i32(v2215.x)));
									let v2217 = (u32((v2216 > (v2215.x ^ 4294967295u))) + vec2u(v2215.y >> 0u, 0u).x);
									if (v2217 != 0u) {
										atomicAdd(&impulse_sums_[v2202 * 2u + 9u], i32(v2217));
									}
									let v2218 = wide_from_float(min(max((v2201 * 16777216f), (-1e+15f)), 1e+15f));
									let v2219 = u32(atomicAdd(&impulse_sums_[v2202 * 2u + 10u], i32(v2218.x)));
									let v2220 = (u32((v2219 > (v2218.x ^ 4294967295u))) + vec2u(v2218.y >> 0u, 0u).x);
									if (v2220 != 0u) {
										atomicAdd(&impulse_sums_[v2202 * 2u + 11u], i32(v2220));
									}
								}
							}
						}
						if (v2176 > 0f) {
							let v2221 = (v2176 * bitcast<f32>(materials_[v57 + 1u].x));
							let v2222 = v1806 + v1852 * 27u;
							let v2223 = colliders_[v2222 + 24u];
							if (v2223.w != 4294967295u) {
								let v2224 = v1829 * 2u + v2223.w * 77u;
								let v2225 = bodies_[v2224 + 4u];
								let v2226 = bodies_[v2224 + 5u];
								let v2227 = (v45 - bitcast<f32>(v2225.y));
								let v2228 = (v46 - bitcast<f32>(v2226.x));
								let v2229 = (v47 - bitcast<f32>(v2226.y));
								let v2230 = ((v1847 * v2228) - (v1845 * v2229));
								let v2231 = ((v1843 * v2229) - (v1847 * v2227));
								let v2232 = ((v1845 * v2227) - (v1843 * v2228));
								let v2233 = bodies_[v2224 + 66u];
								let v2234 = bodies_[v2224 + 67u];
								let v2235 = bodies_[v2224 + 68u];
								let v2236 = bodies_[v2224 + 69u];
								let v2237 = bodies_[v2224 + 70u];
								let v2238 = ((v2230 * (((bitcast<f32>(v2233.y) * v2230) + (v2231 * bitcast<f32>(v2235.x))) + (v2232 * bitcast<f32>(v2236.y)))) + (v2231 * (((bitcast<f32>(v2234.x) * v2230) + (v2231 * bitcast<f32>(v2235.y))) + (v2232 * bitcast<f32>(v2237.x)))));
								let v2239 = v1807 * 2u + v1852 * 31u;
								let v2240 = ((v2221 * (bitcast<f32>(v2233.x) + (v2238 + (v2232 * (((v2230 * bitcast<f32>(v2234.y)) + (v2231 * bitcast<f32>(v2236.x))) + (v2232 * bitcast<f32>(v2237.y))))))) * 16777216f);
								let v2241 = wide_from_float(min(max(v2240, (-1e+15f)), 1e+15f));
								let v2242 = u32(atomicAdd(&impulse_sums_[v2239 * 2u + 12u], i32(v2241.x)));
								let v2243 = (u32((v2242 > (v2241.x ^ 4294967295u))) + vec2u(v2241.y >> 0u, 0u).x);
								if (v2243 != 0u) {
									atomicAdd(&impulse_sums_[v2239 * 2u + 13u], i32(v2243));
								}
								let v2244 = wide_from_float(min(max((v2221 * 16777216f), (-1e+15f)), 1e+15f));
								let v2245 = u32(atomicAdd(&impulse_sums_[v2239 * 2u + 14u], i32(v2244.x)));
								let v2246 = (u32((v2245 > (v2244.x ^ 4294967295u))) + vec2u(v2244.y >> 0u, 0u).x);
								if (v2246 != 0u) {
									atomicAdd(&impulse_sums_[v2239 * 2u + 15u], i32(v2246));
								}
							}
						}
						let v2247 = (v1837 + 1u);
						let v2248 = stack[102u];
						if (v2247 >= v2248) {
							v1834 = v2183;
							v1835 = v2184;
							v1836 = v2185;
							break;
						}
						else {
							v1830 = v2247;
							v1831 = v2185;
							v1832 = v2184;
							v1833 = v2183;
							continue;
						}
					}
					v1797 = v1836;
					v1798 = v1835;
					v1799 = v1834;
				}
				let v2249 = (v53 + (v376 + v1799));
				let v2250 = (v54 + (v377 + v1798));
				let v2251 = (v55 + (v378 + v1797));
				var v2252 = v2251;
				var v2253 = v2250;
				var v2254 = v2249;
				if v484 {
					let v2255 = contacts_[v366 + 1u];
					let v2256 = bitcast<f32>(v2255.x);
					let v2257 = bitcast<f32>(v2255.y);
					let v2258 = bitcast<f32>(v2255.z);
					let v2259 = contacts_[v366];
					let v2260 = (((v2256 * bitcast<f32>(v2259.x)) + (v2257 * bitcast<f32>(v2259.y))) + (v2258 * bitcast<f32>(v2259.z)));
					var v2261 = v2249;
					var v2262 = v2250;
					var v2263 = v2251;
					if (v2260 < 0f) {
						let v2264 = (((v2256 * v2256) + (v2257 * v2257)) + (v2258 * v2258));
						var v2265 = v2251;
						var v2266 = v2250;
						var v2267 = v2249;
						if ((v2260 * v2260) > (v2264 * 0.85f)) {
							let v2268 = bitcast<f32>(materials_[v57 + 1u].x);
							let v2269 = (min(max((((v38 * v2264) + (-0.85f)) * 3f), 0f), 1f) * 0.4f);
							let v2270 = contacts_[v366 + 1u];
							let v2271 = (v2270.w & 4095u);
							let v2272 = signature_[13u].x;
							let v2273 = v2272 + v2271 * 27u;
							let v2274 = colliders_[v2273 + 22u];
							let v2275 = colliders_[v2273 + 23u];
							let v2276 = bitcast<f32>(v2275.y);
							let v2277 = bitcast<f32>(v2275.z);
							let v2278 = bitcast<f32>(v2275.w);
							let v2279 = colliders_[v2273 + 21u];
							let v2280 = (v45 - bitcast<f32>(v2279.w));
							let v2281 = (v46 - bitcast<f32>(v2274.x));
							let v2282 = (v47 - bitcast<f32>(v2274.y));
							let v2283 = (bitcast<f32>(v2274.z) + ((v2277 * v2282) - (v2278 * v2281)));
							let v2284 = (bitcast<f32>(v2274.w) + ((v2278 * v2280) - (v2276 * v2282)));
							let v2285 = (bitcast<f32>(v2275.x) + ((v2276 * v2281) - (v2277 * v2280)));
							let v2286 = colliders_[v2273 + 2u];
							var v2287 = 0f;
							var v2288 = 0f;
							var v2289 = 0f;
							if (!(bitcast<f32>(v2286.z) == 0f)) {
								let v2290 = colliders_[v2273 + 19u];
								let v2291 = bitcast<f32>(v2290.z);
								let v2292 = bitcast<f32>(v2290.w);
								let v2293 = colliders_[v2273 + 20u];
								let v2294 = bitcast<f32>(v2293.x);
								let v2295 = (((v2280 * v2291) + (v2281 * v2292)) + (v2282 * v2294));
								let v2296 = bitcast<f32>(v2293.y);
								let v2297 = bitcast<f32>(v2293.z);
								let v2298 = bitcast<f32>(v2293.w);
								let v2299 = (((v2280 * v2296) + (v2281 * v2297)) + (v2282 * v2298));
								let v2300 = colliders_[v2273 + 21u];
								let v2301 = bitcast<f32>(v2300.x);
								let v2302 = bitcast<f32>(v2300.y);
								let v2303 = bitcast<f32>(v2300.z);
								let v2304 = (((v2280 * v2301) + (v2281 * v2302)) + (v2282 * v2303));
								let v2305 = colliders_[v2273 + 2u];
								let v2306 = bitcast<f32>(v2305.w);
								let v2307 = colliders_[v2273];
								let v2308 = ((v2270.w >> 12u) * 3u);
								let v2309 = v2307.z + v2308;
								let v2310 = pool_[v2309];
								let v2311 = bitcast<f32>(v2310.x);
								let v2312 = bitcast<f32>(v2310.y);
								let v2313 = bitcast<f32>(v2310.z);
								let v2314 = pool_[v2309 + 1u];
								let v2315 = bitcast<f32>(v2314.x);
								let v2316 = bitcast<f32>(v2314.y);
								let v2317 = bitcast<f32>(v2314.z);
								let v2318 = pool_[v2309 + 2u];
								let v2319 = bitcast<f32>(v2318.x);
								let v2320 = bitcast<f32>(v2318.y);
								let v2321 = bitcast<f32>(v2318.z);
								var v2322 = v2311;
								var v2323 = v2312;
								var v2324 = v2313;
								var v2325 = v2315;
								var v2326 = v2316;
								var v2327 = v2317;
								var v2328 = v2319;
								var v2329 = v2320;
								var v2330 = v2321;
								if (!(v2306 == 0f)) {
									let v2331 = colliders_[v2273 + 2u];
									let v2332 = v2331.x + v2308;
									let v2333 = pool_[v2332];
									let v2334 = pool_[v2332 + 1u];
									let v2335 = pool_[v2332 + 2u];
									v2322 = (v2311 - (v2306 * bitcast<f32>(v2333.x)));
									v2323 = (v2312 - (v2306 * bitcast<f32>(v2333.y)));
									v2324 = (v2313 - (v2306 * bitcast<f32>(v2333.z)));
									v2325 = (v2315 - (v2306 * bitcast<f32>(v2334.x)));
									v2326 = (v2316 - (v2306 * bitcast<f32>(v2334.y)));
									v2327 = (v2317 - (v2306 * bitcast<f32>(v2334.z)));
									v2328 = (v2319 - (v2306 * bitcast<f32>(v2335.x)));
									v2329 = (v2320 - (v2306 * bitcast<f32>(v2335.y)));
									v2330 = (v2321 - (v2306 * bitcast<f32>(v2335.z)));
								}
								let v2336 = colliders_[v2273 + 7u];
								let v2337 = colliders_[v2273 + 8u];
								let v2338 = colliders_[v2273 + 9u];
								let v2339 = (((v2295 * bitcast<f32>(v2336.y)) + (v2299 * bitcast<f32>(v2337.x))) + (v2304 * bitcast<f32>(v2337.w)));
								let v2340 = (((v2295 * bitcast<f32>(v2336.z)) + (v2299 * bitcast<f32>(v2337.y))) + (v2304 * bitcast<f32>(v2338.x)));
								let v2341 = (((v2295 * bitcast<f32>(v2336.w)) + (v2299 * bitcast<f32>(v2337.z))) + (v2304 * bitcast<f32>(v2338.y)));
								let v2342 = (v2325 - v2322);
								let v2343 = (v2326 - v2323);
								let v2344 = (v2327 - v2324);
								let v2345 = (v2328 - v2322);
								let v2346 = (v2329 - v2323);
								let v2347 = (v2330 - v2324);
								let v2348 = ((v2343 * v2347) - (v2344 * v2346));
								let v2349 = ((v2344 * v2345) - (v2342 * v2347));
								let v2350 = ((v2342 * v2346) - (v2343 * v2345));
								let v2351 = (v2322 - v2339);
								let v2352 = (v2323 - v2340);
								let v2353 = (v2324 - v2341);
								let v2354 = (v2325 - v2339);
								let v2355 = (v2326 - v2340);
								let v2356 = (v2327 - v2341);
								let v2357 = (v2328 - v2339);
								let v2358 = (v2329 - v2340);
								let v2359 = (v2330 - v2341);
								let v2360 = max(((v2350 * ((v2354 * v2358) - (v2357 * v2355))) + ((v2348 * ((v2355 * v2359) - (v2358 * v2356))) + (v2349 * ((v2357 * v2356) - (v2354 * v2359))))), 1e-30f);
								let v2361 = max(((v2350 * ((v2357 * v2352) - (v2351 * v2358))) + ((v2348 * ((v2358 * v2353) - (v2352 * v2359))) + (v2349 * ((v2351 * v2359) - (v2357 * v2353))))), 1e-30f);
								let v2362 = max(((v2350 * ((v2351 * v2355) - (v2354 * v2352))) + ((v2348 * ((v2352 * v2356) - (v2355 * v2353))) + (v2349 * ((v2354 * v2353) - (v2351 * v2356))))), 1e-30f);
								let v2363 = (1f / (v2362 + (v2360 + v2361)));
								let v2364 = (v2360 * v2363);
								let v2365 = (v2361 * v2363);
								let v2366 = (v2362 * v2363);
								let v2367 = colliders_[v2273 + 2u];
								let v2368 = v2367.x + v2308;
								let v2369 = pool_[v2368];
								let v2370 = pool_[v2368 + 1u];
								let v2371 = pool_[v2368 + 2u];
								let v2372 = ((bitcast<f32>(v2371.x) * v2366) + ((bitcast<f32>(v2369.x) * v2364) + (bitcast<f32>(v2370.x) * v2365)));
								let v2373 = ((bitcast<f32>(v2371.y) * v2366) + ((bitcast<f32>(v2369.y) * v2364) + (bitcast<f32>(v2370.y) * v2365)));
								let v2374 = ((bitcast<f32>(v2371.z) * v2366) + ((bitcast<f32>(v2369.z) * v2364) + (bitcast<f32>(v2370.z) * v2365)));
								let v2375 = colliders_[v2273 + 5u];
								let v2376 = colliders_[v2273 + 6u];
								let v2377 = (((bitcast<f32>(v2375.x) * v2372) + (bitcast<f32>(v2375.w) * v2373)) + (v2374 * bitcast<f32>(v2376.z)));
								let v2378 = (((bitcast<f32>(v2375.y) * v2372) + (bitcast<f32>(v2376.x) * v2373)) + (v2374 * bitcast<f32>(v2376.w)));
								let v2379 = (((bitcast<f32>(v2375.z) * v2372) + (bitcast<f32>(v2376.y) * v2373)) + (v2374 * bitcast<f32>(v2336.x)));
								v2287 = (((v2294 * v2377) + (v2298 * v2378)) + (v2303 * v2379));
								v2288 = (((v2292 * v2377) + (v2297 * v2378)) + (v2302 * v2379));
								v2289 = (((v2291 * v2377) + (v2296 * v2378)) + (v2301 * v2379));
							}
							let v2380 = (v2269 * ((v2283 + v2289) - v2249));
							let v2381 = (v2269 * ((v2284 + v2288) - v2250));
							let v2382 = (v2269 * ((v2285 + v2287) - v2251));
							let v2383 = (v2268 * v2380);
							let v2384 = (v2268 * v2381);
							let v2385 = (v2268 * v2382);
							let v2386 = colliders_[v2273 + 24u];
							let v2387 = bitcast<f32>(v2386.z);
							if (!(v2387 == 0f)) {
								if (!((((v2383 * v2383) + (v2384 * v2384)) + (v2385 * v2385)) == 0f)) {
									let v2388 = (1f / v2387);
									let v2389 = (v2388 * ((v2282 * v2384) - (v2281 * v2385)));
									let v2390 = (v2388 * ((v2280 * v2385) - (v2282 * v2383)));
									let v2391 = (v2388 * ((v2281 * v2383) - (v2280 * v2384)));
									let v2392 = signature_[15u].x;
									let v2393 = v2392 * 2u + v2271 * 31u;
									let v2394 = wide_from_float(min(max((v2383 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v2395 = u32(atomicAdd(&impulse_sums_[v2393 * 2u], i32(v2394.x)));
									let v2396 = (u32((v2395 > (v2394.x ^ 4294967295u))) + vec2u(v2394.y >> 0u, 0u).x);
									if (v2396 != 0u) {
										atomicAdd(&impulse_sums_[v2393 * 2u + 1u], i32(v2396));
									}
									let v2397 = wide_from_float(min(max((v2384 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v2398 = u32(atomicAdd(&impulse_sums_[v2393 * 2u + 2u], i32(v2397.x)));
									let v2399 = (u32((v2398 > (v2397.x ^ 4294967295u))) + vec2u(v2397.y >> 0u, 0u).x);
									if (v2399 != 0u) {
										atomicAdd(&impulse_sums_[v2393 * 2u + 3u], i32(v2399));
									}
									let v2400 = wide_from_float(min(max((v2385 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v2401 = u32(atomicAdd(&impulse_sums_[v2393 * 2u + 4u], i32(v2400.x)));
									let v2402 = (u32((v2401 > (v2400.x ^ 4294967295u))) + vec2u(v2400.y >> 0u, 0u).x);
									if (v2402 != 0u) {
										atomicAdd(&impulse_sums_[v2393 * 2u + 5u], i32(v2402));
									}
									let v2403 = wide_from_float(min(max((v2389 * 16777216f), (-1e+15f)), 1e+15f));
									let v2404 = u32(atomicAdd(&impulse_sums_[v2393 * 2u + 6u], i32(v2403.x)));
									let v2405 = (u32((v2404 > (v2403.x ^ 4294967295u))) + vec2u(v2403.y >> 0u, 0u).x);
									if (v2405 != 0u) {
										atomicAdd(&impulse_sums_[v2393 * 2u + 7u], i32(v2405));
									}
									let v2406 = wide_from_float(min(max((v2390 * 16777216f), (-1e+15f)), 1e+15f));
									let v2407 = u32(atomicAdd(&impulse_sums_[v2393 * 2u + 8u], i32(v2406.x)));
									let v2408 = (u32((v2407 > (v2406.x ^ 4294967295u))) + vec2u(v2406.y >> 0u, 0u).x);
									if (v2408 != 0u) {
										atomicAdd(&impulse_sums_[v2393 * 2u + 9u], i32(v2408));
									}
									let v2409 = wide_from_float(min(max((v2391 * 16777216f), (-1e+15f)), 1e+15f));
									let v2410 = u32(atomicAdd(&impulse_sums_[v2393 * 2u + 10u], i32(v2409.x)));
									let v2411 = (u32((v2410 > (v2409.x ^ 4294967295u))) + vec2u(v2409.y >> 0u, 0u).x);
									if (v2411 != 0u) {
										atomicAdd(&impulse_sums_[v2393 * 2u + 11u], i32(v2411));
									}
								}
							}
							v2265 = (v2251 + v2382);
							v2266 = (v2250 + v2381);
							v2267 = (v2249 + v2380);
						}
						v2261 = v2267;
						v2262 = v2266;
						v2263 = v2265;
					}
					let v2412 = stack[102u];
					var v2413 = v2263;
					var v2414 = v2262;
					var v2415 = v2261;
					if (v2412 > 1u) {
						let v2416 = (v37 * 2.4f);
						let v2417 = stack[109u];
						let v2418 = ((v2417 & 2097152u) != 0u);
						var v2419 = 1u;
						var v2420 = false;
						var v2421 = bool();
						loop {
							let v2422 = v2419;
							let v2423 = v2420;
							let v2424 = v2422 * 2u;
							let v2425 = stack[v2424 * 4u + 103u];
							let v2426 = bitcast<f32>(v2425);
							let v2427 = stack[v2424 * 4u + 104u];
							let v2428 = bitcast<f32>(v2427);
							let v2429 = stack[v2424 * 4u + 105u];
							let v2430 = bitcast<f32>(v2429);
							let v2431 = stack[v2424 * 4u + 109u];
							let v2432 = ((v2431 & 2097152u) == 0u);
							let v2433 = stack[v2424 * 4u + 108u];
							let v2434 = (v2433 == 4294967295u);
							let v2435 = ((v2431 & 1048576u) != 0u);
							var v2436 = 0u;
							var v2437 = v2423;
							var v2438 = bool();
							loop {
								let v2439 = v2436;
								let v2440 = v2437;
								let v2441 = v2439 * 2u;
								let v2442 = stack[v2441 * 4u + 103u];
								let v2443 = stack[v2441 * 4u + 104u];
								let v2444 = stack[v2441 * 4u + 105u];
								let v2445 = (((v2426 * bitcast<f32>(v2442)) + (v2428 * bitcast<f32>(v2443))) + (v2430 * bitcast<f32>(v2444)));
								var v2446 = true;
								if (v2445 <= (-0.999f)) {
									let v2447 = stack[v2424 * 4u + 106u];
									let v2448 = stack[v2441 * 4u + 106u];
									v2446 = (!((bitcast<f32>(v2447) + bitcast<f32>(v2448)) > v2416));
								}
								var v2449 = true;
								if v2432 {
									let v2450 = stack[v2441 * 4u + 109u];
									v2449 = select(v2418, true, ((v2450 & 2097152u) != 0u));
								}
								let v2451 = stack[v2441 * 4u + 108u];
								var v2452 = false;
								if (!((v2433 == v2451) & v2449)) {
									let v2453 = ((v2445 >= 0.999f) & (v2434 | (v2451 == 4294967295u)));
									var v2454 = (!v2453);
									if (!select(v2435, true, v2453)) {
										let v2455 = stack[v2441 * 4u + 109u];
										v2454 = select(((abs(v2445) > 0.1f) & v2446), true, ((v2455 & 1048576u) != 0u));
									}
									v2452 = v2454;
								}
								let v2456 = (v2440 | v2452);
								let v2457 = (v2439 + 1u);
								if (v2457 == v2422) {
									v2438 = v2456;
									break;
								}
								else {
									v2436 = v2457;
									v2437 = v2456;
									continue;
								}
							}
							let v2458 = (v2422 + 1u);
							if (v2458 == v2412) {
								v2421 = v2438;
								break;
							}
							else {
								v2419 = v2458;
								v2420 = v2438;
								continue;
							}
						}
						var v2459 = v2263;
						var v2460 = v2262;
						var v2461 = v2261;
						if v2421 {
							let v2462 = bitcast<f32>(materials_[v57 + 1u].x);
							let v2463 = (signature_[13u].z == 0u);
							var v2464 = f32();
							var v2465 = f32();
							var v2466 = f32();
							var v2467 = f32();
							var v2468 = f32();
							var v2469 = f32();
							var v2470 = v2463;
							if (!v2463) {
								let v2471 = stack[108u];
								var v2472 = f32();
								var v2473 = f32();
								var v2474 = f32();
								var v2475 = f32();
								var v2476 = f32();
								var v2477 = f32();
								var v2478 = true;
								if (v2471 != 4294967295u) {
									let v2479 = signature_[13u].x;
									let v2480 = v2479 + (v2471 & 4095u) * 27u;
									let v2481 = colliders_[v2480 + 22u];
									let v2482 = colliders_[v2480 + 23u];
									let v2483 = bitcast<f32>(v2482.y);
									let v2484 = bitcast<f32>(v2482.z);
									let v2485 = bitcast<f32>(v2482.w);
									let v2486 = colliders_[v2480 + 21u];
									let v2487 = (v45 - bitcast<f32>(v2486.w));
									let v2488 = (v46 - bitcast<f32>(v2481.x));
									let v2489 = (v47 - bitcast<f32>(v2481.y));
									let v2490 = (bitcast<f32>(v2481.z) + ((v2484 * v2489) - (v2485 * v2488)));
									let v2491 = (bitcast<f32>(v2481.w) + ((v2485 * v2487) - (v2483 * v2489)));
									let v2492 = (bitcast<f32>(v2482.x) + ((v2483 * v2488) - (v2484 * v2487)));
									let v2493 = colliders_[v2480 + 2u];
									var v2494 = 0f;
									var v2495 = 0f;
									var v2496 = 0f;
									if (!(bitcast<f32>(v2493.z) == 0f)) {
										let v2497 = colliders_[v2480 + 19u];
										let v2498 = bitcast<f32>(v2497.z);
										let v2499 = bitcast<f32>(v2497.w);
										let v2500 = colliders_[v2480 + 20u];
										let v2501 = bitcast<f32>(v2500.x);
										let v2502 = (((v2487 * v2498) + (v2488 * v2499)) + (v2489 * v2501));
										let v2503 = bitcast<f32>(v2500.y);
										let v2504 = bitcast<f32>(v2500.z);
										let v2505 = bitcast<f32>(v2500.w);
										let v2506 = (((v2487 * v2503) + (v2488 * v2504)) + (v2489 * v2505));
										let v2507 = colliders_[v2480 + 21u];
										let v2508 = bitcast<f32>(v2507.x);
										let v2509 = bitcast<f32>(v2507.y);
										let v2510 = bitcast<f32>(v2507.z);
										let v2511 = (((v2487 * v2508) + (v2488 * v2509)) + (v2489 * v2510));
										let v2512 = colliders_[v2480 + 2u];
										let v2513 = bitcast<f32>(v2512.w);
										let v2514 = colliders_[v2480];
										let v2515 = (((v2471 | (v2417 << 12u)) >> 12u) * 3u);
										let v2516 = v2514.z + v2515;
										let v2517 = pool_[v2516];
										let v2518 = bitcast<f32>(v2517.x);
										let v2519 = bitcast<f32>(v2517.y);
										let v2520 = bitcast<f32>(v2517.z);
										let v2521 = pool_[v2516 + 1u];
										let v2522 = bitcast<f32>(v2521.x);
										let v2523 = bitcast<f32>(v2521.y);
										let v2524 = bitcast<f32>(v2521.z);
										let v2525 = pool_[v2516 + 2u];
										let v2526 = bitcast<f32>(v2525.x);
										let v2527 = bitcast<f32>(v2525.y);
										let v2528 = bitcast<f32>(v2525.z);
										var v2529 = v2518;
										var v2530 = v2519;
										var v2531 = v2520;
										var v2532 = v2522;
										var v2533 = v2523;
										var v2534 = v2524;
										var v2535 = v2526;
										var v2536 = v2527;
										var v2537 = v2528;
										if (!(v2513 == 0f)) {
											let v2538 = colliders_[v2480 + 2u];
											let v2539 = v2538.x + v2515;
											let v2540 = pool_[v2539];
											let v2541 = pool_[v2539 + 1u];
											let v2542 = pool_[v2539 + 2u];
											v2529 = (v2518 - (v2513 * bitcast<f32>(v2540.x)));
											v2530 = (v2519 - (v2513 * bitcast<f32>(v2540.y)));
											v2531 = (v2520 - (v2513 * bitcast<f32>(v2540.z)));
											v2532 = (v2522 - (v2513 * bitcast<f32>(v2541.x)));
											v2533 = (v2523 - (v2513 * bitcast<f32>(v2541.y)));
											v2534 = (v2524 - (v2513 * bitcast<f32>(v2541.z)));
											v2535 = (v2526 - (v2513 * bitcast<f32>(v2542.x)));
											v2536 = (v2527 - (v2513 * bitcast<f32>(v2542.y)));
											v2537 = (v2528 - (v2513 * bitcast<f32>(v2542.z)));
										}
										let v2543 = colliders_[v2480 + 7u];
										let v2544 = colliders_[v2480 + 8u];
										let v2545 = colliders_[v2480 + 9u];
										let v2546 = (((v2502 * bitcast<f32>(v2543.y)) + (v2506 * bitcast<f32>(v2544.x))) + (v2511 * bitcast<f32>(v2544.w)));
										let v2547 = (((v2502 * bitcast<f32>(v2543.z)) + (v2506 * bitcast<f32>(v2544.y))) + (v2511 * bitcast<f32>(v2545.x)));
										let v2548 = (((v2502 * bitcast<f32>(v2543.w)) + (v2506 * bitcast<f32>(v2544.z))) + (v2511 * bitcast<f32>(v2545.y)));
										let v2549 = (v2532 - v2529);
										let v2550 = (v2533 - v2530);
										let v2551 = (v2534 - v2531);
										let v2552 = (v2535 - v2529);
										let v2553 = (v2536 - v2530);
										let v2554 = (v2537 - v2531);
										let v2555 = ((v2550 * v2554) - (v2551 * v2553));
										let v2556 = ((v2551 * v2552) - (v2549 * v2554));
										let v2557 = ((v2549 * v2553) - (v2550 * v2552));
										let v2558 = (v2529 - v2546);
										let v2559 = (v2530 - v2547);
										let v2560 = (v2531 - v2548);
										let v2561 = (v2532 - v2546);
										let v2562 = (v2533 - v2547);
										let v2563 = (v2534 - v2548);
										let v2564 = (v2535 - v2546);
										let v2565 = (v2536 - v2547);
										let v2566 = (v2537 - v2548);
										let v2567 = max(((v2557 * ((v2561 * v2565) - (v2564 * v2562))) + ((v2555 * ((v2562 * v2566) - (v2565 * v2563))) + (v2556 * ((v2564 * v2563) - (v2561 * v2566))))), 1e-30f);
										let v2568 = max(((v2557 * ((v2564 * v2559) - (v2558 * v2565))) + ((v2555 * ((v2565 * v2560) - (v2559 * v2566))) + (v2556 * ((v2558 * v2566) - (v2564 * v2560))))), 1e-30f);
										let v2569 = max(((v2557 * ((v2558 * v2562) - (v2561 * v2559))) + ((v2555 * ((v2559 * v2563) - (v2562 * v2560))) + (v2556 * ((v2561 * v2560) - (v2558 * v2563))))), 1e-30f);
										let v2570 = (1f / (v2569 + (v2567 + v2568)));
										let v2571 = (v2567 * v2570);
										let v2572 = (v2568 * v2570);
										let v2573 = (v2569 * v2570);
										let v2574 = colliders_[v2480 + 2u];
										let v2575 = v2574.x + v2515;
										let v2576 = pool_[v2575];
										let v2577 = pool_[v2575 + 1u];
										let v2578 = pool_[v2575 + 2u];
										let v2579 = ((bitcast<f32>(v2578.x) * v2573) + ((bitcast<f32>(v2576.x) * v2571) + (bitcast<f32>(v2577.x) * v2572)));
										let v2580 = ((bitcast<f32>(v2578.y) * v2573) + ((bitcast<f32>(v2576.y) * v2571) + (bitcast<f32>(v2577.y) * v2572)));
										let v2581 = ((bitcast<f32>(v2578.z) * v2573) + ((bitcast<f32>(v2576.z) * v2571) + (bitcast<f32>(v2577.z) * v2572)));
										let v2582 = colliders_[v2480 + 5u];
										let v2583 = colliders_[v2480 + 6u];
										let v2584 = (((bitcast<f32>(v2582.x) * v2579) + (bitcast<f32>(v2582.w) * v2580)) + (v2581 * bitcast<f32>(v2583.z)));
										let v2585 = (((bitcast<f32>(v2582.y) * v2579) + (bitcast<f32>(v2583.x) * v2580)) + (v2581 * bitcast<f32>(v2583.w)));
										let v2586 = (((bitcast<f32>(v2582.z) * v2579) + (bitcast<f32>(v2583.y) * v2580)) + (v2581 * bitcast<f32>(v2543.x)));
										v2494 = (((v2501 * v2584) + (v2505 * v2585)) + (v2510 * v2586));
										v2495 = (((v2499 * v2584) + (v2504 * v2585)) + (v2509 * v2586));
										v2496 = (((v2498 * v2584) + (v2503 * v2585)) + (v2508 * v2586));
									}
									let v2587 = bitcast<f32>(signature_[6u].z);
									let v2588 = bitcast<f32>(signature_[6u].w);
									let v2589 = bitcast<f32>(signature_[7u].x);
									let v2590 = bitcast<f32>(signature_[5u].w);
									let v2591 = bitcast<f32>(signature_[6u].x);
									let v2592 = bitcast<f32>(signature_[6u].y);
									let v2593 = (v374 + bitcast<f32>(signature_[1u].y));
									let v2594 = (v45 - (bitcast<f32>(signature_[5u].x) - (v2593 * v2590)));
									let v2595 = (v46 - (bitcast<f32>(signature_[5u].y) - (v2593 * v2591)));
									let v2596 = (v47 - (bitcast<f32>(signature_[5u].z) - (v2593 * v2592)));
									v2472 = (v2492 + v2494);
									v2473 = (v2491 + v2495);
									v2474 = (v2490 + v2496);
									v2475 = (v2590 + ((v2588 * v2596) - (v2589 * v2595)));
									v2476 = (v2591 + ((v2589 * v2594) - (v2587 * v2596)));
									v2477 = (v2592 + ((v2587 * v2595) - (v2588 * v2594)));
									v2478 = false;
								}
								v2464 = v2472;
								v2465 = v2473;
								v2466 = v2474;
								v2467 = v2475;
								v2468 = v2476;
								v2469 = v2477;
								v2470 = v2478;
							}
							var v2597 = v2469;
							var v2598 = v2468;
							var v2599 = v2467;
							var v2600 = v2466;
							var v2601 = v2465;
							var v2602 = v2464;
							if v2470 {
								let v2603 = (v374 + bitcast<f32>(signature_[1u].y));
								let v2604 = bitcast<f32>(signature_[6u].z);
								let v2605 = bitcast<f32>(signature_[6u].w);
								let v2606 = bitcast<f32>(signature_[7u].x);
								let v2607 = bitcast<f32>(signature_[5u].w);
								let v2608 = bitcast<f32>(signature_[6u].x);
								let v2609 = bitcast<f32>(signature_[6u].y);
								let v2610 = (v45 - (bitcast<f32>(signature_[5u].x) - (v2603 * v2607)));
								let v2611 = (v46 - (bitcast<f32>(signature_[5u].y) - (v2603 * v2608)));
								let v2612 = (v47 - (bitcast<f32>(signature_[5u].z) - (v2603 * v2609)));
								let v2613 = (v2607 + ((v2605 * v2612) - (v2606 * v2611)));
								let v2614 = (v2608 + ((v2606 * v2610) - (v2604 * v2612)));
								let v2615 = (v2609 + ((v2604 * v2611) - (v2605 * v2610)));
								v2597 = v2615;
								v2598 = v2614;
								v2599 = v2613;
								v2600 = v2613;
								v2601 = v2614;
								v2602 = v2615;
							}
							let v2616 = (v2261 - v2600);
							let v2617 = (v2262 - v2601);
							let v2618 = (v2263 - v2602);
							let v2619 = signature_[13u].x;
							var v2620 = 0u;
							var v2621 = sqrt((((v2616 * v2616) + (v2617 * v2617)) + (v2618 * v2618)));
							var v2622 = f32();
							loop {
								let v2623 = v2620;
								let v2624 = v2621;
								let v2625 = v2623 * 2u;
								let v2626 = stack[v2625 * 4u + 108u];
								var v2627 = v2597;
								var v2628 = v2598;
								var v2629 = v2599;
								if (!select((v2626 == 4294967295u), true, v2463)) {
									let v2630 = v2619 + (v2626 & 4095u) * 27u;
									let v2631 = colliders_[v2630 + 22u];
									let v2632 = colliders_[v2630 + 23u];
									let v2633 = bitcast<f32>(v2632.y);
									let v2634 = bitcast<f32>(v2632.z);
									let v2635 = bitcast<f32>(v2632.w);
									let v2636 = colliders_[v2630 + 21u];
									let v2637 = (v45 - bitcast<f32>(v2636.w));
									let v2638 = (v46 - bitcast<f32>(v2631.x));
									let v2639 = (v47 - bitcast<f32>(v2631.y));
									let v2640 = (bitcast<f32>(v2631.z) + ((v2634 * v2639) - (v2635 * v2638)));
									let v2641 = (bitcast<f32>(v2631.w) + ((v2635 * v2637) - (v2633 * v2639)));
									let v2642 = (bitcast<f32>(v2632.x) + ((v2633 * v2638) - (v2634 * v2637)));
									let v2643 = colliders_[v2630 + 2u];
									var v2644 = 0f;
									var v2645 = 0f;
									var v2646 = 0f;
									if (!(bitcast<f32>(v2643.z) == 0f)) {
										let v2647 = stack[v2625 * 4u + 109u];
										let v2648 = colliders_[v2630 + 19u];
										let v2649 = bitcast<f32>(v2648.z);
										let v2650 = bitcast<f32>(v2648.w);
										let v2651 = colliders_[v2630 + 20u];
										let v2652 = bitcast<f32>(v2651.x);
										let v2653 = (((v2637 * v2649) + (v2638 * v2650)) + (v2639 * v2652));
										let v2654 = bitcast<f32>(v2651.y);
										let v2655 = bitcast<f32>(v2651.z);
										let v2656 = bitcast<f32>(v2651.w);
										let v2657 = (((v2637 * v2654) + (v2638 * v2655)) + (v2639 * v2656));
										let v2658 = colliders_[v2630 + 21u];
										let v2659 = bitcast<f32>(v2658.x);
										let v2660 = bitcast<f32>(v2658.y);
										let v2661 = bitcast<f32>(v2658.z);
										let v2662 = (((v2637 * v2659) + (v2638 * v2660)) + (v2639 * v2661));
										let v2663 = colliders_[v2630 + 2u];
										let v2664 = bitcast<f32>(v2663.w);
										let v2665 = colliders_[v2630];
										let v2666 = ((((v2647 << 12u) | v2626) >> 12u) * 3u);
										let v2667 = v2665.z + v2666;
										let v2668 = pool_[v2667];
										let v2669 = bitcast<f32>(v2668.x);
										let v2670 = bitcast<f32>(v2668.y);
										let v2671 = bitcast<f32>(v2668.z);
										let v2672 = pool_[v2667 + 1u];
										let v2673 = bitcast<f32>(v2672.x);
										let v2674 = bitcast<f32>(v2672.y);
										let v2675 = bitcast<f32>(v2672.z);
										let v2676 = pool_[v2667 + 2u];
										let v2677 = bitcast<f32>(v2676.x);
										let v2678 = bitcast<f32>(v2676.y);
										let v2679 = bitcast<f32>(v2676.z);
										var v2680 = v2669;
										var v2681 = v2670;
										var v2682 = v2671;
										var v2683 = v2673;
										var v2684 = v2674;
										var v2685 = v2675;
										var v2686 = v2677;
										var v2687 = v2678;
										var v2688 = v2679;
										if (!(v2664 == 0f)) {
											let v2689 = colliders_[v2630 + 2u];
											let v2690 = v2689.x + v2666;
											let v2691 = pool_[v2690];
											let v2692 = pool_[v2690 + 1u];
											let v2693 = pool_[v2690 + 2u];
											v2680 = (v2669 - (v2664 * bitcast<f32>(v2691.x)));
											v2681 = (v2670 - (v2664 * bitcast<f32>(v2691.y)));
											v2682 = (v2671 - (v2664 * bitcast<f32>(v2691.z)));
											v2683 = (v2673 - (v2664 * bitcast<f32>(v2692.x)));
											v2684 = (v2674 - (v2664 * bitcast<f32>(v2692.y)));
											v2685 = (v2675 - (v2664 * bitcast<f32>(v2692.z)));
											v2686 = (v2677 - (v2664 * bitcast<f32>(v2693.x)));
											v2687 = (v2678 - (v2664 * bitcast<f32>(v2693.y)));
											v2688 = (v2679 - (v2664 * bitcast<f32>(v2693.z)));
										}
										let v2694 = colliders_[v2630 + 7u];
										let v2695 = colliders_[v2630 + 8u];
										let v2696 = colliders_[v2630 + 9u];
										let v2697 = (((v2653 * bitcast<f32>(v2694.y)) + (v2657 * bitcast<f32>(v2695.x))) + (v2662 * bitcast<f32>(v2695.w)));
										let v2698 = (((v2653 * bitcast<f32>(v2694.z)) + (v2657 * bitcast<f32>(v2695.y))) + (v2662 * bitcast<f32>(v2696.x)));
										let v2699 = (((v2653 * bitcast<f32>(v2694.w)) + (v2657 * bitcast<f32>(v2695.z))) + (v2662 * bitcast<f32>(v2696.y)));
										let v2700 = (v2683 - v2680);
										let v2701 = (v2684 - v2681);
										let v2702 = (v2685 - v2682);
										let v2703 = (v2686 - v2680);
										let v2704 = (v2687 - v2681);
										let v2705 = (v2688 - v2682);
										let v2706 = ((v2701 * v2705) - (v2702 * v2704));
										let v2707 = ((v2702 * v2703) - (v2700 * v2705));
										let v2708 = ((v2700 * v2704) - (v2701 * v2703));
										let v2709 = (v2680 - v2697);
										let v2710 = (v2681 - v2698);
										let v2711 = (v2682 - v2699);
										let v2712 = (v2683 - v2697);
										let v2713 = (v2684 - v2698);
										let v2714 = (v2685 - v2699);
										let v2715 = (v2686 - v2697);
										let v2716 = (v2687 - v2698);
										let v2717 = (v2688 - v2699);
										let v2718 = max(((v2708 * ((v2712 * v2716) - (v2715 * v2713))) + ((v2706 * ((v2713 * v2717) - (v2716 * v2714))) + (v2707 * ((v2715 * v2714) - (v2712 * v2717))))), 1e-30f);
										let v2719 = max(((v2708 * ((v2715 * v2710) - (v2709 * v2716))) + ((v2706 * ((v2716 * v2711) - (v2710 * v2717))) + (v2707 * ((v2709 * v2717) - (v2715 * v2711))))), 1e-30f);
										let v2720 = max(((v2708 * ((v2709 * v2713) - (v2712 * v2710))) + ((v2706 * ((v2710 * v2714) - (v2713 * v2711))) + (v2707 * ((v2712 * v2711) - (v2709 * v2714))))), 1e-30f);
										let v2721 = (1f / (v2720 + (v2718 + v2719)));
										let v2722 = (v2718 * v2721);
										let v2723 = (v2719 * v2721);
										let v2724 = (v2720 * v2721);
										let v2725 = colliders_[v2630 + 2u];
										let v2726 = v2725.x + v2666;
										let v2727 = pool_[v2726];
										let v2728 = pool_[v2726 + 1u];
										let v2729 = pool_[v2726 + 2u];
										let v2730 = ((bitcast<f32>(v2729.x) * v2724) + ((bitcast<f32>(v2727.x) * v2722) + (bitcast<f32>(v2728.x) * v2723)));
										let v2731 = ((bitcast<f32>(v2729.y) * v2724) + ((bitcast<f32>(v2727.y) * v2722) + (bitcast<f32>(v2728.y) * v2723)));
										let v2732 = ((bitcast<f32>(v2729.z) * v2724) + ((bitcast<f32>(v2727.z) * v2722) + (bitcast<f32>(v2728.z) * v2723)));
										let v2733 = colliders_[v2630 + 5u];
										let v2734 = colliders_[v2630 + 6u];
										let v2735 = (((bitcast<f32>(v2733.x) * v2730) + (bitcast<f32>(v2733.w) * v2731)) + (v2732 * bitcast<f32>(v2734.z)));
										let v2736 = (((bitcast<f32>(v2733.y) * v2730) + (bitcast<f32>(v2734.x) * v2731)) + (v2732 * bitcast<f32>(v2734.w)));
										let v2737 = (((bitcast<f32>(v2733.z) * v2730) + (bitcast<f32>(v2734.y) * v2731)) + (v2732 * bitcast<f32>(v2694.x)));
										v2644 = (((v2652 * v2735) + (v2656 * v2736)) + (v2661 * v2737));
										v2645 = (((v2650 * v2735) + (v2655 * v2736)) + (v2660 * v2737));
										v2646 = (((v2649 * v2735) + (v2654 * v2736)) + (v2659 * v2737));
									}
									v2627 = (v2642 + v2644);
									v2628 = (v2641 + v2645);
									v2629 = (v2640 + v2646);
								}
								let v2738 = (v2629 - v2600);
								let v2739 = (v2628 - v2601);
								let v2740 = (v2627 - v2602);
								let v2741 = max((sqrt((((v2738 * v2738) + (v2739 * v2739)) + (v2740 * v2740))) * 1e+02f), v2624);
								let v2742 = (v2623 + 1u);
								if (v2742 == v2412) {
									v2622 = v2741;
									break;
								}
								else {
									v2620 = v2742;
									v2621 = v2741;
									continue;
								}
							}
							let v2743 = ((v41 * 0.6f) * sqrt((abs(v49) / v2462)));
							var v2744 = v2263;
							var v2745 = v2262;
							var v2746 = v2261;
							if (!(v2622 >= v2743)) {
								let v2747 = (((1f - (v2622 / v2743)) * 0.5f) / f32(v2412));
								let v2748 = (v2462 * v2747);
								let v2749 = wide_from_float(min(max((v2748 * 16777216f), (-1e+15f)), 1e+15f));
								let v2750 = (v2749.x ^ 4294967295u);
								let v2751 = vec2u(v2749.y >> 0u, 0u).x;
								let v2752 = signature_[15u].x;
								let v2753 = signature_[14u].x;
								var v2754 = 0u;
								var v2755 = v2263;
								var v2756 = v2262;
								var v2757 = v2261;
								var v2758 = f32();
								var v2759 = f32();
								var v2760 = f32();
								loop {
									let v2761 = v2754;
									let v2762 = v2755;
									let v2763 = v2756;
									let v2764 = v2757;
									let v2765 = v2761 * 2u;
									let v2766 = stack[v2765 * 4u + 108u];
									let v2767 = (v2766 == 4294967295u);
									let v2768 = (!v2767);
									var v2769 = v2597;
									var v2770 = v2598;
									var v2771 = v2599;
									if (!select(v2767, true, v2463)) {
										let v2772 = v2619 + (v2766 & 4095u) * 27u;
										let v2773 = colliders_[v2772 + 22u];
										let v2774 = colliders_[v2772 + 23u];
										let v2775 = bitcast<f32>(v2774.y);
										let v2776 = bitcast<f32>(v2774.z);
										let v2777 = bitcast<f32>(v2774.w);
										let v2778 = colliders_[v2772 + 21u];
										let v2779 = (v45 - bitcast<f32>(v2778.w));
										let v2780 = (v46 - bitcast<f32>(v2773.x));
										let v2781 = (v47 - bitcast<f32>(v2773.y));
										let v2782 = (bitcast<f32>(v2773.z) + ((v2776 * v2781) - (v2777 * v2780)));
										let v2783 = (bitcast<f32>(v2773.w) + ((v2777 * v2779) - (v2775 * v2781)));
										let v2784 = (bitcast<f32>(v2774.x) + ((v2775 * v2780) - (v2776 * v2779)));
										let v2785 = colliders_[v2772 + 2u];
										var v2786 = 0f;
										var v2787 = 0f;
										var v2788 = 0f;
										if (!(bitcast<f32>(v2785.z) == 0f)) {
											let v2789 = stack[v2765 * 4u + 109u];
											let v2790 = colliders_[v2772 + 19u];
											let v2791 = bitcast<f32>(v2790.z);
											let v2792 = bitcast<f32>(v2790.w);
											let v2793 = colliders_[v2772 + 20u];
											let v2794 = bitcast<f32>(v2793.x);
											let v2795 = (((v2779 * v2791) + (v2780 * v2792)) + (v2781 * v2794));
											let v2796 = bitcast<f32>(v2793.y);
											let v2797 = bitcast<f32>(v2793.z);
											let v2798 = bitcast<f32>(v2793.w);
											let v2799 = (((v2779 * v2796) + (v2780 * v2797)) + (v2781 * v2798));
											let v2800 = colliders_[v2772 + 21u];
											let v2801 = bitcast<f32>(v2800.x);
											let v2802 = bitcast<f32>(v2800.y);
											let v2803 = bitcast<f32>(v2800.z);
											let v2804 = (((v2779 * v2801) + (v2780 * v2802)) + (v2781 * v2803));
											let v2805 = colliders_[v2772 + 2u];
											let v2806 = bitcast<f32>(v2805.w);
											let v2807 = colliders_[v2772];
											let v2808 = ((((v2789 << 12u) | v2766) >> 12u) * 3u);
											let v2809 = v2807.z + v2808;
											let v2810 = pool_[v2809];
											let v2811 = bitcast<f32>(v2810.x);
											let v2812 = bitcast<f32>(v2810.y);
											let v2813 = bitcast<f32>(v2810.z);
											let v2814 = pool_[v2809 + 1u];
											let v2815 = bitcast<f32>(v2814.x);
											let v2816 = bitcast<f32>(v2814.y);
											let v2817 = bitcast<f32>(v2814.z);
											let v2818 = pool_[v2809 + 2u];
											let v2819 = bitcast<f32>(v2818.x);
											let v2820 = bitcast<f32>(v2818.y);
											let v2821 = bitcast<f32>(v2818.z);
											var v2822 = v2811;
											var v2823 = v2812;
											var v2824 = v2813;
											var v2825 = v2815;
											var v2826 = v2816;
											var v2827 = v2817;
											var v2828 = v2819;
											var v2829 = v2820;
											var v2830 = v2821;
											if (!(v2806 == 0f)) {
												let v2831 = colliders_[v2772 + 2u];
												let v2832 = v2831.x + v2808;
												let v2833 = pool_[v2832];
												let v2834 = pool_[v2832 + 1u];
												let v2835 = pool_[v2832 + 2u];
												v2822 = (v2811 - (v2806 * bitcast<f32>(v2833.x)));
												v2823 = (v2812 - (v2806 * bitcast<f32>(v2833.y)));
												v2824 = (v2813 - (v2806 * bitcast<f32>(v2833.z)));
												v2825 = (v2815 - (v2806 * bitcast<f32>(v2834.x)));
												v2826 = (v2816 - (v2806 * bitcast<f32>(v2834.y)));
												v2827 = (v2817 - (v2806 * bitcast<f32>(v2834.z)));
												v2828 = (v2819 - (v2806 * bitcast<f32>(v2835.x)));
												v2829 = (v2820 - (v2806 * bitcast<f32>(v2835.y)));
												v2830 = (v2821 - (v2806 * bitcast<f32>(v2835.z)));
											}
											let v2836 = colliders_[v2772 + 7u];
											let v2837 = colliders_[v2772 + 8u];
											let v2838 = colliders_[v2772 + 9u];
											let v2839 = (((v2795 * bitcast<f32>(v2836.y)) + (v2799 * bitcast<f32>(v2837.x))) + (v2804 * bitcast<f32>(v2837.w)));
											let v2840 = (((v2795 * bitcast<f32>(v2836.z)) + (v2799 * bitcast<f32>(v2837.y))) + (v2804 * bitcast<f32>(v2838.x)));
											let v2841 = (((v2795 * bitcast<f32>(v2836.w)) + (v2799 * bitcast<f32>(v2837.z))) + (v2804 * bitcast<f32>(v2838.y)));
											let v2842 = (v2825 - v2822);
											let v2843 = (v2826 - v2823);
											let v2844 = (v2827 - v2824);
											let v2845 = (v2828 - v2822);
											let v2846 = (v2829 - v2823);
											let v2847 = (v2830 - v2824);
											let v2848 = ((v2843 * v2847) - (v2844 * v2846));
											let v2849 = ((v2844 * v2845) - (v2842 * v2847));
											let v2850 = ((v2842 * v2846) - (v2843 * v2845));
											let v2851 = (v2822 - v2839);
											let v2852 = (v2823 - v2840);
											let v2853 = (v2824 - v2841);
											let v2854 = (v2825 - v2839);
											let v2855 = (v2826 - v2840);
											let v2856 = (v2827 - v2841);
											let v2857 = (v2828 - v2839);
											let v2858 = (v2829 - v2840);
											let v2859 = (v2830 - v2841);
											let v2860 = max(((v2850 * ((v2854 * v2858) - (v2857 * v2855))) + ((v2848 * ((v2855 * v2859) - (v2858 * v2856))) + (v2849 * ((v2857 * v2856) - (v2854 * v2859))))), 1e-30f);
											let v2861 = max(((v2850 * ((v2857 * v2852) - (v2851 * v2858))) + ((v2848 * ((v2858 * v2853) - (v2852 * v2859))) + (v2849 * ((v2851 * v2859) - (v2857 * v2853))))), 1e-30f);
											let v2862 = max(((v2850 * ((v2851 * v2855) - (v2854 * v2852))) + ((v2848 * ((v2852 * v2856) - (v2855 * v2853))) + (v2849 * ((v2854 * v2853) - (v2851 * v2856))))), 1e-30f);
											let v2863 = (1f / (v2862 + (v2860 + v2861)));
											let v2864 = (v2860 * v2863);
											let v2865 = (v2861 * v2863);
											let v2866 = (v2862 * v2863);
											let v2867 = colliders_[v2772 + 2u];
											let v2868 = v2867.x + v2808;
											let v2869 = pool_[v2868];
											let v2870 = pool_[v2868 + 1u];
											let v2871 = pool_[v2868 + 2u];
											let v2872 = ((bitcast<f32>(v2871.x) * v2866) + ((bitcast<f32>(v2869.x) * v2864) + (bitcast<f32>(v2870.x) * v2865)));
											let v2873 = ((bitcast<f32>(v2871.y) * v2866) + ((bitcast<f32>(v2869.y) * v2864) + (bitcast<f32>(v2870.y) * v2865)));
											let v2874 = ((bitcast<f32>(v2871.z) * v2866) + ((bitcast<f32>(v2869.z) * v2864) + (bitcast<f32>(v2870.z) * v2865)));
											let v2875 = colliders_[v2772 + 5u];
											let v2876 = colliders_[v2772 + 6u];
											let v2877 = (((bitcast<f32>(v2875.x) * v2872) + (bitcast<f32>(v2875.w) * v2873)) + (v2874 * bitcast<f32>(v2876.z)));
											let v2878 = (((bitcast<f32>(v2875.y) * v2872) + (bitcast<f32>(v2876.x) * v2873)) + (v2874 * bitcast<f32>(v2876.w)));
											let v2879 = (((bitcast<f32>(v2875.z) * v2872) + (bitcast<f32>(v2876.y) * v2873)) + (v2874 * bitcast<f32>(v2836.x)));
											v2786 = (((v2794 * v2877) + (v2798 * v2878)) + (v2803 * v2879));
											v2787 = (((v2792 * v2877) + (v2797 * v2878)) + (v2802 * v2879));
											v2788 = (((v2791 * v2877) + (v2796 * v2878)) + (v2801 * v2879));
										}
										v2769 = (v2784 + v2786);
										v2770 = (v2783 + v2787);
										v2771 = (v2782 + v2788);
									}
									let v2880 = (v2747 * (v2771 - v2261));
									let v2881 = (v2747 * (v2770 - v2262));
									let v2882 = (v2747 * (v2769 - v2263));
									let v2883 = (v2764 + v2880);
									let v2884 = (v2763 + v2881);
									let v2885 = (v2762 + v2882);
									let v2886 = (v2462 * v2880);
									let v2887 = (v2462 * v2881);
									let v2888 = (v2462 * v2882);
									if v2768 {
										let v2889 = v2619 + v2766 * 27u;
										let v2890 = colliders_[v2889 + 24u];
										let v2891 = bitcast<f32>(v2890.z);
										if (!(v2891 == 0f)) {
											if (!((((v2886 * v2886) + (v2887 * v2887)) + (v2888 * v2888)) == 0f)) {
												let v2892 = colliders_[v2889 + 21u];
												let v2893 = colliders_[v2889 + 22u];
												let v2894 = (v45 - bitcast<f32>(v2892.w));
												let v2895 = (v46 - bitcast<f32>(v2893.x));
												let v2896 = (v47 - bitcast<f32>(v2893.y));
												let v2897 = (1f / v2891);
												let v2898 = (v2897 * ((v2887 * v2896) - (v2888 * v2895)));
												let v2899 = (v2897 * ((v2888 * v2894) - (v2886 * v2896)));
												let v2900 = (v2897 * ((v2886 * v2895) - (v2887 * v2894)));
												let v2901 = v2752 * 2u + v2766 * 31u;
												let v2902 = wide_from_float(min(max((v2886 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2903 = u32(atomicAdd(&impulse_sums_[v2901 * 2u], i32(v2902.x)));
												let v2904 = (u32((v2903 > (v2902.x ^ 4294967295u))) + vec2u(v2902.y >> 0u, 0u).x);
												if (v2904 != 0u) {
													atomicAdd(&impulse_sums_[v2901 * 2u + 1u], i32(v2904));
												}
												let v2905 = wide_from_float(min(max((v2887 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2906 = u32(atomicAdd(&impulse_sums_[v2901 * 2u + 2u], i32(v2905.x)));
												let v2907 = (u32((v2906 > (v2905.x ^ 4294967295u))) + vec2u(v2905.y >> 0u, 0u).x);
												if (v2907 != 0u) {
													atomicAdd(&impulse_sums_[v2901 * 2u + 3u], i32(v2907));
												}
												let v2908 = wide_from_float(min(max((v2888 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2909 = u32(atomicAdd(&impulse_sums_[v2901 * 2u + 4u], i32(v2908.x)));
												let v2910 = (u32((v2909 > (v2908.x ^ 4294967295u))) + vec2u(v2908.y >> 0u, 0u).x);
												if (v2910 != 0u) {
													atomicAdd(&impulse_sums_[v2901 * 2u + 5u], i32(v2910));
												}
												let v2911 = wide_from_float(min(max((v2898 * 16777216f), (-1e+15f)), 1e+15f));
												let v2912 = u32(atomicAdd(&impulse_sums_[v2901 * 2u + 6u], i32(v2911.x)));
												let v2913 = (u32((v2912 > (v2911.x ^ 4294967295u))) + vec2u(v2911.y >> 0u, 0u).x);
												if (v2913 != 0u) {
													atomicAdd(&impulse_sums_[v2901 * 2u + 7u], i32(v2913));
												}
												let v2914 = wide_from_float(min(max((v2899 * 16777216f), (-1e+15f)), 1e+15f));
												let v2915 = u32(atomicAdd(&impulse_sums_[v2901 * 2u + 8u], i32(v2914.x)));
												let v2916 = (u32((v2915 > (v2914.x ^ 4294967295u))) + vec2u(v2914.y >> 0u, 0u).x);
												if (v2916 != 0u) {
													atomicAdd(&impulse_sums_[v2901 * 2u + 9u], i32(v2916));
												}
												let v2917 = wide_from_float(min(max((v2900 * 16777216f), (-1e+15f)), 1e+15f));
												let v2918 = u32(atomicAdd(&impulse_sums_[v2901 * 2u + 10u], i32(v2917.x)));
												let v2919 = (u32((v2918 > (v2917.x ^ 4294967295u))) + vec2u(v2917.y >> 0u, 0u).x);
												if (v2919 != 0u) {
													atomicAdd(&impulse_sums_[v2901 * 2u + 11u], i32(v2919));
												}
											}
										}
										let v2920 = colliders_[v2889 + 24u];
										if (v2920.w != 4294967295u) {
											let v2921 = v2753 * 2u + v2920.w * 77u;
											let v2922 = bodies_[v2921 + 4u];
											let v2923 = bodies_[v2921 + 5u];
											let v2924 = (v45 - bitcast<f32>(v2922.y));
											let v2925 = (v46 - bitcast<f32>(v2923.x));
											let v2926 = (v47 - bitcast<f32>(v2923.y));
											let v2927 = bodies_[v2921 + 66u];
											let v2928 = (v2925 * 0f);
											let v2929 = (v2926 * 0f);
											let v2930 = (v2928 - v2929);
											let v2931 = (v2924 * 0f);
											let v2932 = (v2926 - v2931);
											let v2933 = (v2931 - v2925);
											let v2934 = bitcast<f32>(v2927.y);
											let v2935 = bodies_[v2921 + 67u];
											let v2936 = bitcast<f32>(v2935.x);
											let v2937 = bitcast<f32>(v2935.y);
											let v2938 = bodies_[v2921 + 68u];
											let v2939 = bitcast<f32>(v2938.x);
											let v2940 = bitcast<f32>(v2938.y);
											let v2941 = bodies_[v2921 + 69u];
											let v2942 = bitcast<f32>(v2941.x);
											let v2943 = bitcast<f32>(v2941.y);
											let v2944 = bodies_[v2921 + 70u];
											let v2945 = bitcast<f32>(v2944.x);
											let v2946 = bitcast<f32>(v2944.y);
											let v2947 = (((v2930 * (((v2934 * v2930) + (v2932 * v2939)) + (v2933 * v2943))) + (v2932 * (((v2936 * v2930) + (v2932 * v2940)) + (v2933 * v2945)))) + (v2933 * (((v2930 * v2937) + (v2932 * v2942)) + (v2933 * v2946))));
											let v2948 = (v2928 - v2926);
											let v2949 = (v2929 - v2931);
											let v2950 = (v2924 - v2928);
											let v2951 = (((v2948 * (((v2934 * v2948) + (v2949 * v2939)) + (v2950 * v2943))) + (v2949 * (((v2948 * v2936) + (v2949 * v2940)) + (v2950 * v2945)))) + (v2950 * (((v2948 * v2937) + (v2949 * v2942)) + (v2950 * v2946))));
											let v2952 = (v2925 - v2929);
											let v2953 = (v2929 - v2924);
											let v2954 = (v2931 - v2928);
											let v2955 = (((v2952 * (((v2934 * v2952) + (v2953 * v2939)) + (v2954 * v2943))) + (v2953 * (((v2936 * v2952) + (v2953 * v2940)) + (v2954 * v2945)))) + (v2954 * (((v2952 * v2937) + (v2953 * v2942)) + (v2954 * v2946))));
											let v2956 = v2752 * 2u + v2766 * 31u;
											let v2957 = wide_from_float(min(max(((v2748 * (bitcast<f32>(v2927.x) + ((v2955 + (v2947 + v2951)) * 0.33333334f))) * 16777216f), (-1e+15f)), 1e+15f));
											let v2958 = u32(atomicAdd(&impulse_sums_[v2956 * 2u + 12u], i32(v2957.x)));
											let v2959 = (u32((v2958 > (v2957.x ^ 4294967295u))) + vec2u(v2957.y >> 0u, 0u).x);
											if (v2959 != 0u) {
												atomicAdd(&impulse_sums_[v2956 * 2u + 13u], i32(v2959));
											}
											let v2960 = u32(atomicAdd(&impulse_sums_[v2956 * 2u + 14u], i32(v2749.x)));
											let v2961 = (u32((v2960 > v2750)) + v2751);
											if (v2961 != 0u) {
												atomicAdd(&impulse_sums_[v2956 * 2u + 15u], i32(v2961));
											}
										}
									}
									let v2962 = (v2761 + 1u);
									let v2963 = stack[102u];
									if (v2962 >= v2963) {
										v2758 = v2883;
										v2759 = v2884;
										v2760 = v2885;
										break;
									}
									else {
										v2754 = v2962;
										v2755 = v2885;
										v2756 = v2884;
										v2757 = v2883;
										continue;
									}
								}
								v2744 = v2760;
								v2745 = v2759;
								v2746 = v2758;
							}
							v2459 = v2744;
							v2460 = v2745;
							v2461 = v2746;
						}
						v2413 = v2459;
						v2414 = v2460;
						v2415 = v2461;
					}
					v2252 = v2413;
					v2253 = v2414;
					v2254 = v2415;
				}
				var v2964 = v2254;
				var v2965 = v2253;
				var v2966 = v2252;
				if v65 {
					let v2967 = stack[102u];
					var v2968 = v2252;
					var v2969 = v2253;
					var v2970 = v2254;
					if ((bitcast<f32>(materials_[v57 + 1u].y) > 5e-06f) & (v2967 != 0u)) {
						let v2971 = (signature_[13u].z == 0u);
						let v2972 = signature_[13u].x;
						let v2973 = (v374 + bitcast<f32>(signature_[1u].y));
						let v2974 = bitcast<f32>(signature_[6u].z);
						let v2975 = bitcast<f32>(signature_[6u].w);
						let v2976 = bitcast<f32>(signature_[7u].x);
						let v2977 = bitcast<f32>(signature_[5u].w);
						let v2978 = bitcast<f32>(signature_[6u].x);
						let v2979 = bitcast<f32>(signature_[6u].y);
						let v2980 = (v45 - (bitcast<f32>(signature_[5u].x) - (v2973 * v2977)));
						let v2981 = (v46 - (bitcast<f32>(signature_[5u].y) - (v2973 * v2978)));
						let v2982 = (v47 - (bitcast<f32>(signature_[5u].z) - (v2973 * v2979)));
						let v2983 = (v2977 + ((v2975 * v2982) - (v2976 * v2981)));
						let v2984 = (v2978 + ((v2976 * v2980) - (v2974 * v2982)));
						let v2985 = (v2979 + ((v2974 * v2981) - (v2975 * v2980)));
						let v2986 = (v37 * v38);
						let v2987 = signature_[15u].x;
						let v2988 = signature_[14u].x;
						var v2989 = 0u;
						var v2990 = v2252;
						var v2991 = v2253;
						var v2992 = v2254;
						var v2993 = f32();
						var v2994 = f32();
						var v2995 = f32();
						loop {
							let v2996 = v2989;
							let v2997 = v2990;
							let v2998 = v2991;
							let v2999 = v2992;
							let v3000 = v2996 * 2u;
							let v3001 = stack[v3000 * 4u + 103u];
							let v3002 = bitcast<f32>(v3001);
							let v3003 = stack[v3000 * 4u + 104u];
							let v3004 = bitcast<f32>(v3003);
							let v3005 = stack[v3000 * 4u + 105u];
							let v3006 = bitcast<f32>(v3005);
							let v3007 = stack[v3000 * 4u + 106u];
							let v3008 = bitcast<f32>(v3007);
							let v3009 = stack[v3000 * 4u + 107u];
							let v3010 = bitcast<f32>(v3009);
							let v3011 = stack[v3000 * 4u + 108u];
							let v3012 = (v3011 == 4294967295u);
							let v3013 = (!v3012);
							var v3014 = v2985;
							var v3015 = v2984;
							var v3016 = v2983;
							if (!select(v3012, true, v2971)) {
								let v3017 = v2972 + (v3011 & 4095u) * 27u;
								let v3018 = colliders_[v3017 + 22u];
								let v3019 = colliders_[v3017 + 23u];
								let v3020 = bitcast<f32>(v3019.y);
								let v3021 = bitcast<f32>(v3019.z);
								let v3022 = bitcast<f32>(v3019.w);
								let v3023 = colliders_[v3017 + 21u];
								let v3024 = (v45 - bitcast<f32>(v3023.w));
								let v3025 = (v46 - bitcast<f32>(v3018.x));
								let v3026 = (v47 - bitcast<f32>(v3018.y));
								let v3027 = (bitcast<f32>(v3018.z) + ((v3021 * v3026) - (v3022 * v3025)));
								let v3028 = (bitcast<f32>(v3018.w) + ((v3022 * v3024) - (v3020 * v3026)));
								let v3029 = (bitcast<f32>(v3019.x) + ((v3020 * v3025) - (v3021 * v3024)));
								let v3030 = colliders_[v3017 + 2u];
								var v3031 = 0f;
								var v3032 = 0f;
								var v3033 = 0f;
								if (!(bitcast<f32>(v3030.z) == 0f)) {
									let v3034 = stack[v3000 * 4u + 109u];
									let v3035 = colliders_[v3017 + 19u];
									let v3036 = bitcast<f32>(v3035.z);
									let v3037 = bitcast<f32>(v3035.w);
									let v3038 = colliders_[v3017 + 20u];
									let v3039 = bitcast<f32>(v3038.x);
									let v3040 = (((v3024 * v3036) + (v3025 * v3037)) + (v3026 * v3039));
									let v3041 = bitcast<f32>(v3038.y);
									let v3042 = bitcast<f32>(v3038.z);
									let v3043 = bitcast<f32>(v3038.w);
									let v3044 = (((v3024 * v3041) + (v3025 * v3042)) + (v3026 * v3043));
									let v3045 = colliders_[v3017 + 21u];
									let v3046 = bitcast<f32>(v3045.x);
									let v3047 = bitcast<f32>(v3045.y);
									let v3048 = bitcast<f32>(v3045.z);
									let v3049 = (((v3024 * v3046) + (v3025 * v3047)) + (v3026 * v3048));
									let v3050 = colliders_[v3017 + 2u];
									let v3051 = bitcast<f32>(v3050.w);
									let v3052 = colliders_[v3017];
									let v3053 = ((((v3034 << 12u) | v3011) >> 12u) * 3u);
									let v3054 = v3052.z + v3053;
									let v3055 = pool_[v3054];
									let v3056 = bitcast<f32>(v3055.x);
									let v3057 = bitcast<f32>(v3055.y);
									let v3058 = bitcast<f32>(v3055.z);
									let v3059 = pool_[v3054 + 1u];
									let v3060 = bitcast<f32>(v3059.x);
									let v3061 = bitcast<f32>(v3059.y);
									let v3062 = bitcast<f32>(v3059.z);
									let v3063 = pool_[v3054 + 2u];
									let v3064 = bitcast<f32>(v3063.x);
									let v3065 = bitcast<f32>(v3063.y);
									let v3066 = bitcast<f32>(v3063.z);
									var v3067 = v3056;
									var v3068 = v3057;
									var v3069 = v3058;
									var v3070 = v3060;
									var v3071 = v3061;
									var v3072 = v3062;
									var v3073 = v3064;
									var v3074 = v3065;
									var v3075 = v3066;
									if (!(v3051 == 0f)) {
										let v3076 = colliders_[v3017 + 2u];
										let v3077 = v3076.x + v3053;
										let v3078 = pool_[v3077];
										let v3079 = pool_[v3077 + 1u];
										let v3080 = pool_[v3077 + 2u];
										v3067 = (v3056 - (v3051 * bitcast<f32>(v3078.x)));
										v3068 = (v3057 - (v3051 * bitcast<f32>(v3078.y)));
										v3069 = (v3058 - (v3051 * bitcast<f32>(v3078.z)));
										v3070 = (v3060 - (v3051 * bitcast<f32>(v3079.x)));
										v3071 = (v3061 - (v3051 * bitcast<f32>(v3079.y)));
										v3072 = (v3062 - (v3051 * bitcast<f32>(v3079.z)));
										v3073 = (v3064 - (v3051 * bitcast<f32>(v3080.x)));
										v3074 = (v3065 - (v3051 * bitcast<f32>(v3080.y)));
										v3075 = (v3066 - (v3051 * bitcast<f32>(v3080.z)));
									}
									let v3081 = colliders_[v3017 + 7u];
									let v3082 = colliders_[v3017 + 8u];
									let v3083 = colliders_[v3017 + 9u];
									let v3084 = (((v3040 * bitcast<f32>(v3081.y)) + (v3044 * bitcast<f32>(v3082.x))) + (v3049 * bitcast<f32>(v3082.w)));
									let v3085 = (((v3040 * bitcast<f32>(v3081.z)) + (v3044 * bitcast<f32>(v3082.y))) + (v3049 * bitcast<f32>(v3083.x)));
									let v3086 = (((v3040 * bitcast<f32>(v3081.w)) + (v3044 * bitcast<f32>(v3082.z))) + (v3049 * bitcast<f32>(v3083.y)));
									let v3087 = (v3070 - v3067);
									let v3088 = (v3071 - v3068);
									let v3089 = (v3072 - v3069);
									let v3090 = (v3073 - v3067);
									let v3091 = (v3074 - v3068);
									let v3092 = (v3075 - v3069);
									let v3093 = ((v3088 * v3092) - (v3089 * v3091));
									let v3094 = ((v3089 * v3090) - (v3087 * v3092));
									let v3095 = ((v3087 * v3091) - (v3088 * v3090));
									let v3096 = (v3067 - v3084);
									let v3097 = (v3068 - v3085);
									let v3098 = (v3069 - v3086);
									let v3099 = (v3070 - v3084);
									let v3100 = (v3071 - v3085);
									let v3101 = (v3072 - v3086);
									let v3102 = (v3073 - v3084);
									let v3103 = (v3074 - v3085);
									let v3104 = (v3075 - v3086);
									let v3105 = max(((v3095 * ((v3099 * v3103) - (v3102 * v3100))) + ((v3093 * ((v3100 * v3104) - (v3103 * v3101))) + (v3094 * ((v3102 * v3101) - (v3099 * v3104))))), 1e-30f);
									let v3106 = max(((v3095 * ((v3102 * v3097) - (v3096 * v3103))) + ((v3093 * ((v3103 * v3098) - (v3097 * v3104))) + (v3094 * ((v3096 * v3104) - (v3102 * v3098))))), 1e-30f);
									let v3107 = max(((v3095 * ((v3096 * v3100) - (v3099 * v3097))) + ((v3093 * ((v3097 * v3101) - (v3100 * v3098))) + (v3094 * ((v3099 * v3098) - (v3096 * v3101))))), 1e-30f);
									let v3108 = (1f / (v3107 + (v3105 + v3106)));
									let v3109 = (v3105 * v3108);
									let v3110 = (v3106 * v3108);
									let v3111 = (v3107 * v3108);
									let v3112 = colliders_[v3017 + 2u];
									let v3113 = v3112.x + v3053;
									let v3114 = pool_[v3113];
									let v3115 = pool_[v3113 + 1u];
									let v3116 = pool_[v3113 + 2u];
									let v3117 = ((bitcast<f32>(v3116.x) * v3111) + ((bitcast<f32>(v3114.x) * v3109) + (bitcast<f32>(v3115.x) * v3110)));
									let v3118 = ((bitcast<f32>(v3116.y) * v3111) + ((bitcast<f32>(v3114.y) * v3109) + (bitcast<f32>(v3115.y) * v3110)));
									let v3119 = ((bitcast<f32>(v3116.z) * v3111) + ((bitcast<f32>(v3114.z) * v3109) + (bitcast<f32>(v3115.z) * v3110)));
									let v3120 = colliders_[v3017 + 5u];
									let v3121 = colliders_[v3017 + 6u];
									let v3122 = (((bitcast<f32>(v3120.x) * v3117) + (bitcast<f32>(v3120.w) * v3118)) + (v3119 * bitcast<f32>(v3121.z)));
									let v3123 = (((bitcast<f32>(v3120.y) * v3117) + (bitcast<f32>(v3121.x) * v3118)) + (v3119 * bitcast<f32>(v3121.w)));
									let v3124 = (((bitcast<f32>(v3120.z) * v3117) + (bitcast<f32>(v3121.y) * v3118)) + (v3119 * bitcast<f32>(v3081.x)));
									v3031 = (((v3039 * v3122) + (v3043 * v3123)) + (v3048 * v3124));
									v3032 = (((v3037 * v3122) + (v3042 * v3123)) + (v3047 * v3124));
									v3033 = (((v3036 * v3122) + (v3041 * v3123)) + (v3046 * v3124));
								}
								v3014 = (v3029 + v3031);
								v3015 = (v3028 + v3032);
								v3016 = (v3027 + v3033);
							}
							let v3125 = (((v3002 * (v2999 - v3016)) + (v3004 * (v2998 - v3015))) + (v3006 * (v2997 - v3014)));
							var v3126 = v2999;
							var v3127 = v2998;
							var v3128 = v2997;
							if (!((materials_[v57 + 4u].x != 0u) | (v3125 <= 0f))) {
								var v3129 = v3012;
								if v3013 {
									let v3130 = v2972 + v3011 * 27u;
									let v3131 = colliders_[v3130 + 24u];
									v3129 = (!(bitcast<f32>(v3131.x) >= 0f));
								}
								var v3132 = v2997;
								var v3133 = v2998;
								var v3134 = v2999;
								if v3129 {
									let v3135 = ((v374 * (((v3010 * min(max(((1.6f - (v3008 / v38)) * 1.3333334f), 0f), 1f)) * 3e+01f) * bitcast<f32>(materials_[v57 + 1u].y))) / v2986);
									let v3136 = (v3135 / (v3135 + 1f));
									let v3137 = (bitcast<f32>(materials_[v57 + 1u].x) * (v3136 * (-v3125)));
									let v3138 = (v3002 * v3137);
									let v3139 = (v3004 * v3137);
									let v3140 = (v3006 * v3137);
									var v3141 = false;
									if v3013 {
										let v3142 = v2972 + v3011 * 27u;
										let v3143 = colliders_[v3142 + 24u];
										let v3144 = bitcast<f32>(v3143.z);
										if (!(v3144 == 0f)) {
											if (!(((v3140 * v3140) + ((v3138 * v3138) + (v3139 * v3139))) == 0f)) {
												let v3145 = colliders_[v3142 + 21u];
												let v3146 = colliders_[v3142 + 22u];
												let v3147 = (v45 - bitcast<f32>(v3145.w));
												let v3148 = (v46 - bitcast<f32>(v3146.x));
												let v3149 = (v47 - bitcast<f32>(v3146.y));
												let v3150 = (1f / v3144);
												let v3151 = (v3150 * ((v3139 * v3149) - (v3140 * v3148)));
												let v3152 = (v3150 * ((v3140 * v3147) - (v3138 * v3149)));
												let v3153 = (v3150 * ((v3138 * v3148) - (v3139 * v3147)));
												let v3154 = v2987 * 2u + v3011 * 31u;
												let v3155 = wide_from_float(min(max((v3138 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v3156 = u32(atomicAdd(&impulse_sums_[v3154 * 2u], i32(v3155.x)));
												let v3157 = (u32((v3156 > (v3155.x ^ 4294967295u))) + vec2u(v3155.y >> 0u, 0u).x);
												if (v3157 != 0u) {
													atomicAdd(&impulse_sums_[v3154 * 2u + 1u], i32(v3157));
												}
												let v3158 = wide_from_float(min(max((v3139 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v3159 = u32(atomicAdd(&impulse_sums_[v3154 * 2u + 2u], i32(v3158.x)));
												let v3160 = (u32((v3159 > (v3158.x ^ 4294967295u))) + vec2u(v3158.y >> 0u, 0u).x);
												if (v3160 != 0u) {
													atomicAdd(&impulse_sums_[v3154 * 2u + 3u], i32(v3160));
												}
												let v3161 = wide_from_float(min(max((v3140 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v3162 = u32(atomicAdd(&impulse_sums_[v3154 * 2u + 4u], i32(v3161.x)));
												let v3163 = (u32((v3162 > (v3161.x ^ 4294967295u))) + vec2u(v3161.y >> 0u, 0u).x);
												if (v3163 != 0u) {
													atomicAdd(&impulse_sums_[v3154 * 2u + 5u], i32(v3163));
												}
												let v3164 = wide_from_float(min(max((v3151 * 16777216f), (-1e+15f)), 1e+15f));
												let v3165 = u32(atomicAdd(&impulse_sums_[v3154 * 2u + 6u], i32(v3164.x)));
												let v3166 = (u32((v3165 > (v3164.x ^ 4294967295u))) + vec2u(v3164.y >> 0u, 0u).x);
												if (v3166 != 0u) {
													atomicAdd(&impulse_sums_[v3154 * 2u + 7u], i32(v3166));
												}
												let v3167 = wide_from_float(min(max((v3152 * 16777216f), (-1e+15f)), 1e+15f));
												let v3168 = u32(atomicAdd(&impulse_sums_[v3154 * 2u + 8u], i32(v3167.x)));
												let v3169 = (u32((v3168 > (v3167.x ^ 4294967295u))) + vec2u(v3167.y >> 0u, 0u).x);
												if (v3169 != 0u) {
													atomicAdd(&impulse_sums_[v3154 * 2u + 9u], i32(v3169));
												}
												let v3170 = wide_from_float(min(max((v3153 * 16777216f), (-1e+15f)), 1e+15f));
												let v3171 = u32(atomicAdd(&impulse_sums_[v3154 * 2u + 10u], i32(v3170.x)));
												let v3172 = (u32((v3171 > (v3170.x ^ 4294967295u))) + vec2u(v3170.y >> 0u, 0u).x);
												if (v3172 != 0u) {
													atomicAdd(&impulse_sums_[v3154 * 2u + 11u], i32(v3172));
												}
											}
										}
										let v3173 = colliders_[v3142 + 24u];
										v3141 = (v3173.w != 4294967295u);
									}
									if ((v3136 > 0.01f) & v3141) {
										let v3174 = (v3136 * bitcast<f32>(materials_[v57 + 1u].x));
										let v3175 = v2972 + v3011 * 27u;
										let v3176 = colliders_[v3175 + 24u];
										if (v3176.w != 4294967295u) {
											let v3177 = v2988 * 2u + v3176.w * 77u;
											let v3178 = bodies_[v3177 + 4u];
											let v3179 = bodies_[v3177 + 5u];
											let v3180 = (v45 - bitcast<f32>(v3178.y));
											let v3181 = (v46 - bitcast<f32>(v3179.x));
											let v3182 = (v47 - bitcast<f32>(v3179.y));
											let v3183 = ((v3006 * v3181) - (v3004 * v3182));
											let v3184 = ((v3002 * v3182) - (v3006 * v3180));
											let v3185 = ((v3004 * v3180) - (v3002 * v3181));
											let v3186 = bodies_[v3177 + 66u];
											let v3187 = bodies_[v3177 + 67u];
											let v3188 = bodies_[v3177 + 68u];
											let v3189 = bodies_[v3177 + 69u];
											let v3190 = bodies_[v3177 + 70u];
											let v3191 = ((v3183 * (((bitcast<f32>(v3186.y) * v3183) + (v3184 * bitcast<f32>(v3188.x))) + (v3185 * bitcast<f32>(v3189.y)))) + (v3184 * (((bitcast<f32>(v3187.x) * v3183) + (v3184 * bitcast<f32>(v3188.y))) + (v3185 * bitcast<f32>(v3190.x)))));
											let v3192 = v2987 * 2u + v3011 * 31u;
											let v3193 = ((v3174 * (bitcast<f32>(v3186.x) + (v3191 + (v3185 * (((v3183 * bitcast<f32>(v3187.y)) + (v3184 * bitcast<f32>(v3189.x))) + (v3185 * bitcast<f32>(v3190.y))))))) * 16777216f);
											let v3194 = wide_from_float(min(max(v3193, (-1e+15f)), 1e+15f));
											let v3195 = u32(atomicAdd(&impulse_sums_[v3192 * 2u + 12u], i32(v3194.x)));
											let v3196 = (u32((v3195 > (v3194.x ^ 4294967295u))) + vec2u(v3194.y >> 0u, 0u).x);
											if (v3196 != 0u) {
												atomicAdd(&impulse_sums_[v3192 * 2u + 13u], i32(v3196));
											}
											let v3197 = wide_from_float(min(max((v3174 * 16777216f), (-1e+15f)), 1e+15f));
											let v3198 = u32(atomicAdd(&impulse_sums_[v3192 * 2u + 14u], i32(v3197.x)));
											let v3199 = (u32((v3198 > (v3197.x ^ 4294967295u))) + vec2u(v3197.y >> 0u, 0u).x);
											if (v3199 != 0u) {
												atomicAdd(&impulse_sums_[v3192 * 2u + 15u], i32(v3199));
											}
										}
									}
									let v3200 = (v3125 * v3136);
									v3132 = (v2997 - (v3006 * v3200));
									v3133 = (v2998 - (v3004 * v3200));
									v3134 = (v2999 - (v3002 * v3200));
								}
								v3126 = v3134;
								v3127 = v3133;
								v3128 = v3132;
							}
							let v3201 = (v2996 + 1u);
							let v3202 = stack[102u];
							if (v3201 >= v3202) {
								v2993 = v3126;
								v2994 = v3127;
								v2995 = v3128;
								break;
							}
							else {
								v2989 = v3201;
								v2990 = v3128;
								v2991 = v3127;
								v2992 = v3126;
								continue;
							}
						}
						v2968 = v2995;
						v2969 = v2994;
						v2970 = v2993;
					}
					v2964 = v2970;
					v2965 = v2969;
					v2966 = v2968;
				}
				v379 = v2966;
				v380 = v2965;
				v381 = v2964;
				v382 = false;
			}
			var v3203 = v379;
			var v3204 = v380;
			var v3205 = v381;
			if v382 {
				var v3206 = f32();
				var v3207 = f32();
				var v3208 = true;
				if (!(v290 > 0f)) {
					let v3209 = (v49 * 2f);
					let v3210 = ((v3209 * v285) - v288);
					let v3211 = ((v3209 * v284) - v287);
					let v3212 = ((v3209 * v283) - v286);
					let v3213 = (v41 * v41);
					let v3214 = (1f / v3213);
					let v3215 = (((v289 - (sqrt(((v3210 * v3210) + ((v3211 * v3211) + (v3212 * v3212)))) * 2f)) - ((v3214 * (bitcast<f32>(signature_[18u].y) * 2f)) / v38)) - (max((v289 - (v3214 * ((v38 * 12f) * sqrt((((v371 * v371) + (v372 * v372)) + (v373 * v373)))))), 0f) * 0.11f));
					v3206 = ((min(max((2f - (sqrt(((v285 * v285) + ((v284 * v284) + (v283 * v283)))) * 6.6666665f)), 0f), 1f) * 0.95f) * max(v3215, 0f));
					v3207 = v3213;
					v3208 = false;
				}
				var v3216 = v3207;
				var v3217 = v3206;
				if v3208 {
					v3216 = (v41 * v41);
					v3217 = (min((0.4f / (sqrt(((v285 * v285) + ((v284 * v284) + (v283 * v283)))) + 1e-06f)), 1f) * (-v290));
				}
				let v3218 = (v3217 * 2f);
				let v3219 = ((v3216 * v39) * v374);
				v3203 = (v55 + (v378 + (v3219 * ((v285 * v3218) - v288))));
				v3204 = (v54 + (v377 + (v3219 * ((v284 * v3218) - v287))));
				v3205 = (v53 + (v376 + (v3219 * ((v283 * v3218) - v286))));
			}
			var v3220 = v3203;
			var v3221 = v3204;
			var v3222 = v3205;
			if v65 {
				let v3223 = neighbor_count_[v74];
				var v3224 = v3205;
				var v3225 = v3204;
				var v3226 = v3203;
				if (v3223 == 4294967295u) {
					let v3227 = signature_[22u].z;
					let v3228 = v3227 + v34;
					let v3229 = point_[v3228];
					let v3230 = (v3229.w + 2654435769u);
					let v3231 = (((v3230 >> 16u) ^ v3230) * 2246822507u);
					let v3232 = (((v3231 >> 13u) ^ v3231) * 3266489909u);
					let v3233 = ((v3232 >> 16u) ^ v3232);
					let v3234 = ((v37 * 3e+01f) * 0.577f);
					let v3235 = (v3234 * ((f32((v3233 & 1023u)) + (-511.5f)) * 0.001953125f));
					let v3236 = (v3234 * ((f32(((v3233 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f));
					let v3237 = (v3234 * ((f32(((v3232 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f));
					let v3238 = min(max((1f - (((v3203 * v3237) + ((v3205 * v3235) + (v3204 * v3236))) / max(((v3237 * v3237) + ((v3235 * v3235) + (v3236 * v3236))), 1e-30f))), 0f), 1f);
					v3224 = (v3205 + (v3235 * v3238));
					v3225 = (v3204 + (v3236 * v3238));
					v3226 = (v3203 + (v3237 * v3238));
				}
				let v3239 = (v45 + (v374 * v3224));
				let v3240 = (v46 + (v374 * v3225));
				let v3241 = (v47 + (v374 * v3226));
				let v3242 = bitcast<f32>(signature_[1u].y);
				let v3243 = (v37 * 0.98f);
				var v3244 = v3241;
				var v3245 = v3240;
				var v3246 = v3239;
				var v3247 = v3226;
				var v3248 = v3225;
				var v3249 = v3224;
				if v296 {
					let v3250 = bitcast<f32>(signature_[6u].z);
					let v3251 = bitcast<f32>(signature_[6u].w);
					let v3252 = bitcast<f32>(signature_[7u].x);
					let v3253 = (((v3250 * v3250) + (v3251 * v3251)) + (v3252 * v3252));
					var v3254 = f32();
					var v3255 = f32();
					var v3256 = f32();
					var v3257 = f32();
					var v3258 = f32();
					var v3259 = f32();
					var v3260 = f32();
					var v3261 = f32();
					var v3262 = f32();
					var v3263 = true;
					if (!((abs(v3242) * v3253) < 1e-20f)) {
						let v3264 = sqrt(v3253);
						let v3265 = (v3264 * (-v3242));
						let v3266 = (1f / v3264);
						let v3267 = (v3250 * v3266);
						let v3268 = (v3251 * v3266);
						let v3269 = (v3252 * v3266);
						let v3270 = (abs(v3265) < 0.03f);
						var v3271 = f32();
						var v3272 = true;
						if (!v3270) {
							v3271 = sin(v3265);
							v3272 = false;
						}
						var v3273 = v3271;
						if v3272 {
							v3273 = (v3265 * (1f - ((v3265 * v3265) / 6f)));
						}
						let v3274 = select((1f - cos(v3265)), (v3265 * (v3273 * 0.5f)), v3270);
						let v3275 = bitcast<f32>(signature_[2u].w);
						let v3276 = bitcast<f32>(signature_[3u].x);
						let v3277 = bitcast<f32>(signature_[3u].y);
						let v3278 = ((v3268 * v3277) - (v3269 * v3276));
						let v3279 = ((v3269 * v3275) - (v3267 * v3277));
						let v3280 = ((v3267 * v3276) - (v3268 * v3275));
						let v3281 = bitcast<f32>(signature_[3u].z);
						let v3282 = bitcast<f32>(signature_[3u].w);
						let v3283 = bitcast<f32>(signature_[4u].x);
						let v3284 = ((v3268 * v3283) - (v3269 * v3282));
						let v3285 = ((v3269 * v3281) - (v3267 * v3283));
						let v3286 = ((v3267 * v3282) - (v3268 * v3281));
						let v3287 = bitcast<f32>(signature_[4u].y);
						let v3288 = bitcast<f32>(signature_[4u].z);
						let v3289 = bitcast<f32>(signature_[4u].w);
						let v3290 = ((v3268 * v3289) - (v3269 * v3288));
						let v3291 = ((v3269 * v3287) - (v3267 * v3289));
						let v3292 = ((v3267 * v3288) - (v3268 * v3287));
						v3254 = ((v3289 + (v3273 * v3292)) + (v3274 * ((v3267 * v3291) - (v3268 * v3290))));
						v3255 = ((v3288 + (v3273 * v3291)) + (v3274 * ((v3269 * v3290) - (v3267 * v3292))));
						v3256 = ((v3287 + (v3273 * v3290)) + (v3274 * ((v3268 * v3292) - (v3269 * v3291))));
						v3257 = ((v3283 + (v3273 * v3286)) + (v3274 * ((v3267 * v3285) - (v3268 * v3284))));
						v3258 = ((v3282 + (v3273 * v3285)) + (v3274 * ((v3269 * v3284) - (v3267 * v3286))));
						v3259 = ((v3281 + (v3273 * v3284)) + (v3274 * ((v3268 * v3286) - (v3269 * v3285))));
						v3260 = ((v3275 + (v3273 * v3278)) + (v3274 * ((v3268 * v3280) - (v3269 * v3279))));
						v3261 = ((v3276 + (v3273 * v3279)) + (v3274 * ((v3269 * v3278) - (v3267 * v3280))));
						v3262 = ((v3277 + (v3273 * v3280)) + (v3274 * ((v3267 * v3279) - (v3268 * v3278))));
						v3263 = false;
					}
					var v3293 = v3262;
					var v3294 = v3261;
					var v3295 = v3260;
					var v3296 = v3259;
					var v3297 = v3258;
					var v3298 = v3257;
					var v3299 = v3256;
					var v3300 = v3255;
					var v3301 = v3254;
					if v3263 {
						v3293 = bitcast<f32>(signature_[3u].y);
						v3294 = bitcast<f32>(signature_[3u].x);
						v3295 = bitcast<f32>(signature_[2u].w);
						v3296 = bitcast<f32>(signature_[3u].z);
						v3297 = bitcast<f32>(signature_[3u].w);
						v3298 = bitcast<f32>(signature_[4u].x);
						v3299 = bitcast<f32>(signature_[4u].y);
						v3300 = bitcast<f32>(signature_[4u].z);
						v3301 = bitcast<f32>(signature_[4u].w);
					}
					let v3302 = bitcast<f32>(signature_[5u].w);
					let v3303 = bitcast<f32>(signature_[6u].x);
					let v3304 = bitcast<f32>(signature_[6u].y);
					let v3305 = (bitcast<f32>(signature_[5u].x) - (v3242 * v3302));
					let v3306 = (bitcast<f32>(signature_[5u].y) - (v3242 * v3303));
					let v3307 = (bitcast<f32>(signature_[5u].z) - (v3242 * v3304));
					let v3308 = (v3239 - v3305);
					let v3309 = (v3240 - v3306);
					let v3310 = (v3241 - v3307);
					let v3311 = (((v3295 * v3308) + (v3294 * v3309)) + (v3293 * v3310));
					let v3312 = (((v3296 * v3308) + (v3297 * v3309)) + (v3298 * v3310));
					let v3313 = (((v3299 * v3308) + (v3300 * v3309)) + (v3301 * v3310));
					let v3314 = max((bitcast<f32>(signature_[7u].y) - v3243), 0f);
					let v3315 = max((bitcast<f32>(signature_[7u].z) - v3243), 0f);
					let v3316 = max((bitcast<f32>(signature_[7u].w) - v3243), 0f);
					var v3317 = v3241;
					var v3318 = v3240;
					var v3319 = v3239;
					var v3320 = v3226;
					var v3321 = v3225;
					var v3322 = v3224;
					if ((!(abs(v3313) <= v3316)) | ((!(abs(v3311) <= v3314)) | (!(abs(v3312) <= v3315)))) {
						let v3323 = min(max(v3311, (-v3314)), v3314);
						let v3324 = min(max(v3312, (-v3315)), v3315);
						let v3325 = min(max(v3313, (-v3316)), v3316);
						let v3326 = ((v3299 * v3325) + ((v3295 * v3323) + (v3296 * v3324)));
						let v3327 = ((v3300 * v3325) + ((v3294 * v3323) + (v3297 * v3324)));
						let v3328 = ((v3301 * v3325) + ((v3293 * v3323) + (v3298 * v3324)));
						let v3329 = (v3302 + ((v3251 * v3328) - (v3252 * v3327)));
						let v3330 = (v3303 + ((v3252 * v3326) - (v3250 * v3328)));
						let v3331 = (v3304 + ((v3250 * v3327) - (v3251 * v3326)));
						let v3332 = (v3224 - v3329);
						let v3333 = (v3225 - v3330);
						let v3334 = (v3226 - v3331);
						let v3335 = (select((-0f), 1f, (v3323 == v3311)) * ((v3293 * v3334) + ((v3295 * v3332) + (v3294 * v3333))));
						let v3336 = (select((-0f), 1f, (v3324 == v3312)) * ((v3298 * v3334) + ((v3296 * v3332) + (v3297 * v3333))));
						let v3337 = (select((-0f), 1f, (v3325 == v3313)) * ((v3301 * v3334) + ((v3299 * v3332) + (v3300 * v3333))));
						v3317 = (v3307 + v3328);
						v3318 = (v3306 + v3327);
						v3319 = (v3305 + v3326);
						v3320 = (v3331 + ((v3301 * v3337) + ((v3293 * v3335) + (v3298 * v3336))));
						v3321 = (v3330 + ((v3300 * v3337) + ((v3294 * v3335) + (v3297 * v3336))));
						v3322 = (v3329 + ((v3299 * v3337) + ((v3295 * v3335) + (v3296 * v3336))));
					}
					v3244 = v3317;
					v3245 = v3318;
					v3246 = v3319;
					v3247 = v3320;
					v3248 = v3321;
					v3249 = v3322;
				}
				var v3338 = true;
				if v363 {
					let v3339 = (v3246 - v45);
					let v3340 = (v3245 - v46);
					let v3341 = (v3244 - v47);
					let v3342 = v362 * 2u + v34;
					let v3343 = nearby_[v3342];
					let v3344 = (bitcast<f32>(v3343.y) - sqrt((((v3339 * v3339) + (v3340 * v3340)) + (v3341 * v3341))));
					var v3345 = true;
					if (!(v3344 > (v37 * select(3.2f, 2.5f, (signature_[9u].x == 0u))))) {
						let v3346 = signature_[23u].z;
						let v3347 = u32(atomicAdd(&state_[v33 * 4u + 5u], u32(1u)));
						let v3348 = v3346 * 4u + v3347;
						near_colliders_[v3348] = v34;
						v3345 = false;
					}
					var v3349 = false;
					if v3345 {
						nearby_[v3342].y = bitcast<u32>(v3344);
						v3349 = true;
					}
					v3338 = v3349;
				}
				var v3350 = v3224;
				var v3351 = v3225;
				var v3352 = v3226;
				if v3338 {
					let v3353 = signature_[22u].z;
					let v3354 = v3353 + v34;
					point_[v3354].x = bitcast<u32>(v3246);
					point_[v3354].y = bitcast<u32>(v3245);
					point_[v3354].z = bitcast<u32>(v3244);
					v3350 = v3249;
					v3351 = v3248;
					v3352 = v3247;
				}
				v3220 = min(max(v3352, (-1e+15f)), 1e+15f);
				v3221 = min(max(v3351, (-1e+15f)), 1e+15f);
				v3222 = min(max(v3350, (-1e+15f)), 1e+15f);
			}
			let v3355 = signature_[24u].z;
			let v3356 = v3355 + v34;
			motion_next_[v3356] = vec4u(bitcast<u32>(v3222), bitcast<u32>(v3221), bitcast<u32>(v3220), v52.w);
		}
	}
}
