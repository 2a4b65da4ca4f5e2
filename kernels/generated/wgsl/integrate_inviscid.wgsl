@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(28) var<storage, read> bodies_: array<vec2u>;
@group(0) @binding(30) var<storage, read_write> impulse_sums_: array<atomic<i32>>;
@group(0) @binding(32) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(33) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(40) var<storage, read> pressure_point_: array<vec4u>;
@group(0) @binding(41) var<storage, read> density_state_: array<vec2u>;
@group(0) @binding(42) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(43) var<storage, read> nearest_walls_: array<vec4u>;
@group(0) @binding(45) var<storage, read_write> state_: array<atomic<u32>>;
@group(0) @binding(46) var<storage, read_write> point_: array<vec4u>;
@group(0) @binding(47) var<storage, read_write> nearby_: array<vec2u>;
@group(0) @binding(48) var<storage, read_write> near_colliders_: array<u32>;
@group(0) @binding(49) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(50) var<storage, read_write> motion_next_: array<vec4u>;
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
		let v7 = signature_[25u].z;
		var v8 = u32();
		var v9 = u32();
		var v10 = true;
		if (v7 != 0u) {
			var v11 = u32();
			var v12 = u32();
			var v13 = true;
			if (v6 >= v7) {
				let v14 = (v6 - v7);
				let v15 = signature_[22u].z;
				let v16 = u32(atomicLoad(&state_[v15 * 4u]));
				var v17 = 4294967295u;
				if (v14 < v16) {
					let v18 = signature_[21u].z;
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
				let v26 = signature_[22u].z;
				let v27 = u32(atomicLoad(&state_[v26 * 4u + 8u]));
				var v28 = 4294967295u;
				if (v6 < v27) {
					let v29 = signature_[24u].x;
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
			let v35 = signature_[22u].z;
			v33 = v35;
			v34 = v6;
		}
		let v36 = u32(atomicLoad(&state_[v33 * 4u]));
		if (v34 < v36) {
			let v37 = signature_[16u].z;
			let v38 = v37 * 4u + v34;
			let v39 = neighbor_count_[v38];
			var v40 = u32();
			var v41 = f32();
			var v42 = f32();
			var v43 = f32();
			var v44 = false;
			var v45 = true;
			if ((v39 & 3221225472u) != 1073741824u) {
				let v46 = bitcast<f32>(signature_[0u].z);
				let v47 = (v46 * 2f);
				let v48 = (1f / v47);
				let v49 = (v48 * 0.43478262f);
				let v50 = bitcast<f32>(signature_[18u].x);
				let v51 = signature_[20u].x;
				let v52 = v51 + v34;
				let v53 = pressure_point_[v52];
				let v54 = bitcast<f32>(v53.x);
				let v55 = bitcast<f32>(v53.y);
				let v56 = bitcast<f32>(v53.z);
				let v57 = bitcast<f32>(v53.w);
				let v58 = (v57 * min(max(((v57 * 4f) + 3f), 0f), 1f));
				let v59 = signature_[24u].z;
				let v60 = v59 + v34;
				let v61 = motion_[v60];
				let v62 = bitcast<f32>(v61.x);
				let v63 = bitcast<f32>(v61.y);
				let v64 = bitcast<f32>(v61.z);
				let v65 = signature_[10u].x;
				let v66 = v65 + ((v61.w >> 24u) & 15u) * 6u;
				let v67 = signature_[20u].z;
				let v68 = v67 * 2u + v34;
				let v69 = density_state_[v68];
				let v70 = bitcast<f32>(v69.y);
				let v71 = max(bitcast<f32>(v69.x), 1f);
				let v72 = signature_[22u].x;
				let v73 = (signature_[22u].y == 0u);
				let v74 = select(0f, (1f / (v71 * v71)), v73);
				let v75 = (signature_[2u].z == 0u);
				let v76 = select(0.07846711f, 0.05230768f, v75);
				let v77 = select((v39 & 1073741823u), 0u, (v39 == 4294967295u));
				let v78 = signature_[16u].x;
				let v79 = v78 + v34;
				let v80 = neighbors_[v79 * 4u];
				let v81 = neighbors_[v79 * 4u + 1u];
				let v82 = neighbors_[v79 * 4u + 2u];
				let v83 = neighbors_[v79 * 4u + 3u];
				let v84 = signature_[17u].z;
				let v85 = (v84 > 2097152u);
				var v86 = 0u;
				if v85 {
					let v87 = v78 + u32(i32(((v84 << 2u) * ((signature_[17u].x + 5u) / 6u))) >> 2u);
					let v88 = v87 * 4u + v34;
					let v89 = neighbors_[v88];
					v86 = v89;
				}
				var v90 = 0f;
				var v91 = 0f;
				var v92 = 0f;
				var v93 = 0f;
				var v94 = 0f;
				var v95 = 0f;
				if (v77 != 0u) {
					let v96 = (((signature_[17u].x + 5u) / 6u) << 2u);
					let v97 = (v47 * (v47 * 1e-06f));
					let v98 = (((v77 + 4294967295u) / 6u) + 1u);
					let v99 = v78 * 4u + v34;
					var v100 = v80;
					var v101 = v81;
					var v102 = v82;
					var v103 = v83;
					var v104 = 0u;
					var v105 = 1u;
					var v106 = v86;
					var v107 = 0f;
					var v108 = 0f;
					var v109 = 0f;
					var v110 = 0f;
					var v111 = 0f;
					var v112 = 0f;
					var v113 = f32();
					var v114 = f32();
					var v115 = f32();
					var v116 = f32();
					var v117 = f32();
					var v118 = f32();
					loop {
						let v119 = v100;
						let v120 = v101;
						let v121 = v102;
						let v122 = v103;
						let v123 = v104;
						let v124 = v105;
						let v125 = v106;
						let v126 = v107;
						let v127 = v108;
						let v128 = v109;
						let v129 = v110;
						let v130 = v111;
						let v131 = v112;
						let v132 = (v119 & 2097151u);
						let v133 = (rotate_in(v120, v119, 11u) & 2097151u);
						let v134 = (v120 >> 10u);
						let v135 = (v121 & 2097151u);
						let v136 = (rotate_in(v122, v121, 11u) & 2097151u);
						let v137 = (v122 >> 10u);
						var v138 = v132;
						var v139 = v133;
						var v140 = v134;
						var v141 = v135;
						var v142 = v136;
						var v143 = v137;
						if (v125 != 0u) {
							v138 = (((v125 << 21u) & 31457280u) | v132);
							v139 = (((v125 << 17u) & 31457280u) | v133);
							v140 = (((v125 << 13u) & 31457280u) | v134);
							v141 = (((v125 << 9u) & 31457280u) | v135);
							v142 = (((v125 << 5u) & 31457280u) | v136);
							v143 = (((v125 << 1u) & 31457280u) | v137);
						}
						let v144 = (v123 + 6u);
						var v145 = v119;
						var v146 = v120;
						var v147 = v121;
						var v148 = v122;
						var v149 = v125;
						if (v144 < v77) {
							let v150 = v79 + (v124 * v84);
							let v151 = neighbors_[v150 * 4u];
							let v152 = neighbors_[v150 * 4u + 1u];
							let v153 = neighbors_[v150 * 4u + 2u];
							let v154 = neighbors_[v150 * 4u + 3u];
							var v155 = 0u;
							if v85 {
								let v156 = v99 + ((v124 + v96) * v84);
								let v157 = neighbors_[v156];
								v155 = v157;
							}
							v145 = v151;
							v146 = v152;
							v147 = v153;
							v148 = v154;
							v149 = v155;
						}
						let v158 = v51 + v138;
						let v159 = pressure_point_[v158];
						let v160 = (bitcast<f32>(v159.x) - v54);
						let v161 = (bitcast<f32>(v159.y) - v55);
						let v162 = (bitcast<f32>(v159.z) - v56);
						let v163 = min(max((1f - (v49 * sqrt(((v160 * v160) + ((v161 * v161) + (v97 + (v162 * v162))))))), 0f), 1f);
						let v164 = (0.5f - v163);
						let v165 = ((v164 * ((v164 * ((v164 * ((v164 * ((v164 * ((v164 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v166 = ((v163 * v163) * v165);
						let v167 = (bitcast<f32>(v159.w) * v166);
						let v168 = v51 + v139;
						let v169 = pressure_point_[v168];
						let v170 = (bitcast<f32>(v169.x) - v54);
						let v171 = (bitcast<f32>(v169.y) - v55);
						let v172 = (bitcast<f32>(v169.z) - v56);
						let v173 = min(max((1f - (v49 * sqrt(((v170 * v170) + ((v171 * v171) + (v97 + (v172 * v172))))))), 0f), 1f);
						let v174 = (0.5f - v173);
						let v175 = ((v174 * ((v174 * ((v174 * ((v174 * ((v174 * ((v174 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v176 = ((v173 * v173) * v175);
						let v177 = (bitcast<f32>(v169.w) * v176);
						let v178 = v51 + v140;
						let v179 = pressure_point_[v178];
						let v180 = (bitcast<f32>(v179.x) - v54);
						let v181 = (bitcast<f32>(v179.y) - v55);
						let v182 = (bitcast<f32>(v179.z) - v56);
						let v183 = min(max((1f - (v49 * sqrt(((v180 * v180) + ((v181 * v181) + (v97 + (v182 * v182))))))), 0f), 1f);
						let v184 = (0.5f - v183);
						let v185 = ((v184 * ((v184 * ((v184 * ((v184 * ((v184 * ((v184 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v186 = ((v183 * v183) * v185);
						let v187 = (bitcast<f32>(v179.w) * v186);
						let v188 = v51 + v141;
						let v189 = pressure_point_[v188];
						let v190 = (bitcast<f32>(v189.x) - v54);
						let v191 = (bitcast<f32>(v189.y) - v55);
						let v192 = (bitcast<f32>(v189.z) - v56);
						let v193 = min(max((1f - (v49 * sqrt(((v190 * v190) + ((v191 * v191) + (v97 + (v192 * v192))))))), 0f), 1f);
						let v194 = (0.5f - v193);
						let v195 = ((v194 * ((v194 * ((v194 * ((v194 * ((v194 * ((v194 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v196 = ((v193 * v193) * v195);
						let v197 = (bitcast<f32>(v189.w) * v196);
						let v198 = v51 + v142;
						let v199 = pressure_point_[v198];
						let v200 = (bitcast<f32>(v199.x) - v54);
						let v201 = (bitcast<f32>(v199.y) - v55);
						let v202 = (bitcast<f32>(v199.z) - v56);
						let v203 = min(max((1f - (v49 * sqrt(((v200 * v200) + ((v201 * v201) + (v97 + (v202 * v202))))))), 0f), 1f);
						let v204 = (0.5f - v203);
						let v205 = ((v204 * ((v204 * ((v204 * ((v204 * ((v204 * ((v204 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v206 = ((v203 * v203) * v205);
						let v207 = (bitcast<f32>(v199.w) * v206);
						let v208 = v51 + v143;
						let v209 = pressure_point_[v208];
						let v210 = (bitcast<f32>(v209.x) - v54);
						let v211 = (bitcast<f32>(v209.y) - v55);
						let v212 = (bitcast<f32>(v209.z) - v56);
						let v213 = min(max((1f - (v49 * sqrt(((v210 * v210) + ((v211 * v211) + (v97 + (v212 * v212))))))), 0f), 1f);
						let v214 = (0.5f - v213);
						let v215 = ((v214 * ((v214 * ((v214 * ((v214 * ((v214 * ((v214 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v216 = ((v213 * v213) * v215);
						let v217 = ((((((v126 + (v160 * v166)) + (v170 * v176)) + (v180 * v186)) + (v190 * v196)) + (v200 * v206)) + (v210 * v216));
						let v218 = ((((((v127 + (v161 * v166)) + (v171 * v176)) + (v181 * v186)) + (v191 * v196)) + (v201 * v206)) + (v211 * v216));
						let v219 = ((((((v128 + (v162 * v166)) + (v172 * v176)) + (v182 * v186)) + (v192 * v196)) + (v202 * v206)) + (v212 * v216));
						let v220 = (bitcast<f32>(v209.w) * v216);
						let v221 = ((((((v129 + (v160 * v167)) + (v170 * v177)) + (v180 * v187)) + (v190 * v197)) + (v200 * v207)) + (v210 * v220));
						let v222 = ((((((v130 + (v161 * v167)) + (v171 * v177)) + (v181 * v187)) + (v191 * v197)) + (v201 * v207)) + (v211 * v220));
						let v223 = ((((((v131 + (v162 * v167)) + (v172 * v177)) + (v182 * v187)) + (v192 * v197)) + (v202 * v207)) + (v212 * v220));
						if (v124 == v98) {
							v113 = v217;
							v114 = v218;
							v115 = v219;
							v116 = v221;
							v117 = v222;
							v118 = v223;
							break;
						}
						else {
							v100 = v145;
							v101 = v146;
							v102 = v147;
							v103 = v148;
							v104 = v144;
							v105 = (v124 + 1u);
							v106 = v149;
							v107 = v217;
							v108 = v218;
							v109 = v219;
							v110 = v221;
							v111 = v222;
							v112 = v223;
							continue;
						}
					}
					v90 = v113;
					v91 = v114;
					v92 = v115;
					v93 = v116;
					v94 = v117;
					v95 = v118;
				}
				let v224 = (v48 * v76);
				let v225 = (v224 * v90);
				let v226 = (v224 * v91);
				let v227 = (v224 * v92);
				let v228 = ((v224 * v93) + (v58 * v225));
				let v229 = ((v224 * v94) + (v58 * v226));
				let v230 = ((v224 * v95) + (v58 * v227));
				let v231 = (min(v58, v70) - (abs((v58 - v70)) * 0.7f));
				var v232 = 0f;
				if ((v61.w & 1073741824u) != 0u) {
					let v233 = bitcast<f32>(signature_[1u].w);
					let v234 = bitcast<f32>(signature_[2u].x);
					let v235 = bitcast<f32>(signature_[2u].y);
					let v236 = min(max((min((v70 * (-1.5f)), 0.008f) - v70), 0f), min((min(((v46 * 4e+02f) * sqrt((((v233 * v233) + (v234 * v234)) + (v235 * v235)))), 101f) / (v50 * v50)), 0.07f));
					v232 = v236;
				}
				let v237 = (v46 * 3.2f);
				let v238 = (signature_[8u].z != 0u);
				var v239 = 0u;
				if v238 {
					let v240 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
					let v241 = bitcast<f32>(signature_[6u].z);
					let v242 = bitcast<f32>(signature_[6u].w);
					let v243 = bitcast<f32>(signature_[7u].x);
					let v244 = (((v241 * v241) + (v242 * v242)) + (v243 * v243));
					var v245 = f32();
					var v246 = f32();
					var v247 = f32();
					var v248 = f32();
					var v249 = f32();
					var v250 = f32();
					var v251 = f32();
					var v252 = f32();
					var v253 = f32();
					var v254 = true;
					if (!((abs(v240) * v244) < 1e-20f)) {
						let v255 = sqrt(v244);
						let v256 = (v255 * (-v240));
						let v257 = (1f / v255);
						let v258 = (v241 * v257);
						let v259 = (v242 * v257);
						let v260 = (v243 * v257);
						let v261 = (abs(v256) < 0.03f);
						var v262 = f32();
						var v263 = true;
						if (!v261) {
							v262 = sin(v256);
							v263 = false;
						}
						var v264 = v262;
						if v263 {
							v264 = (v256 * (1f - ((v256 * v256) / 6f)));
						}
						let v265 = select((1f - cos(v256)), (v256 * (v264 * 0.5f)), v261);
						let v266 = bitcast<f32>(signature_[2u].w);
						let v267 = bitcast<f32>(signature_[3u].x);
						let v268 = bitcast<f32>(signature_[3u].y);
						let v269 = ((v259 * v268) - (v260 * v267));
						let v270 = ((v260 * v266) - (v258 * v268));
						let v271 = ((v258 * v267) - (v259 * v266));
						let v272 = bitcast<f32>(signature_[3u].z);
						let v273 = bitcast<f32>(signature_[3u].w);
						let v274 = bitcast<f32>(signature_[4u].x);
						let v275 = ((v259 * v274) - (v260 * v273));
						let v276 = ((v260 * v272) - (v258 * v274));
						let v277 = ((v258 * v273) - (v259 * v272));
						let v278 = bitcast<f32>(signature_[4u].y);
						let v279 = bitcast<f32>(signature_[4u].z);
						let v280 = bitcast<f32>(signature_[4u].w);
						let v281 = ((v259 * v280) - (v260 * v279));
						let v282 = ((v260 * v278) - (v258 * v280));
						let v283 = ((v258 * v279) - (v259 * v278));
						v245 = ((v280 + (v264 * v283)) + (v265 * ((v258 * v282) - (v259 * v281))));
						v246 = ((v279 + (v264 * v282)) + (v265 * ((v260 * v281) - (v258 * v283))));
						v247 = ((v278 + (v264 * v281)) + (v265 * ((v259 * v283) - (v260 * v282))));
						v248 = ((v274 + (v264 * v277)) + (v265 * ((v258 * v276) - (v259 * v275))));
						v249 = ((v273 + (v264 * v276)) + (v265 * ((v260 * v275) - (v258 * v277))));
						v250 = ((v272 + (v264 * v275)) + (v265 * ((v259 * v277) - (v260 * v276))));
						v251 = ((v266 + (v264 * v269)) + (v265 * ((v259 * v271) - (v260 * v270))));
						v252 = ((v267 + (v264 * v270)) + (v265 * ((v260 * v269) - (v258 * v271))));
						v253 = ((v268 + (v264 * v271)) + (v265 * ((v258 * v270) - (v259 * v269))));
						v254 = false;
					}
					var v284 = v253;
					var v285 = v252;
					var v286 = v251;
					var v287 = v250;
					var v288 = v249;
					var v289 = v248;
					var v290 = v247;
					var v291 = v246;
					var v292 = v245;
					if v254 {
						v284 = bitcast<f32>(signature_[3u].y);
						v285 = bitcast<f32>(signature_[3u].x);
						v286 = bitcast<f32>(signature_[2u].w);
						v287 = bitcast<f32>(signature_[3u].z);
						v288 = bitcast<f32>(signature_[3u].w);
						v289 = bitcast<f32>(signature_[4u].x);
						v290 = bitcast<f32>(signature_[4u].y);
						v291 = bitcast<f32>(signature_[4u].z);
						v292 = bitcast<f32>(signature_[4u].w);
					}
					let v293 = (v54 - (bitcast<f32>(signature_[5u].x) - (v240 * bitcast<f32>(signature_[5u].w))));
					let v294 = (v55 - (bitcast<f32>(signature_[5u].y) - (v240 * bitcast<f32>(signature_[6u].x))));
					let v295 = (v56 - (bitcast<f32>(signature_[5u].z) - (v240 * bitcast<f32>(signature_[6u].y))));
					let v296 = (((v286 * v293) + (v285 * v294)) + (v284 * v295));
					let v297 = (((v287 * v293) + (v288 * v294)) + (v289 * v295));
					let v298 = (((v290 * v293) + (v291 * v294)) + (v292 * v295));
					let v299 = (bitcast<f32>(signature_[7u].y) - v237);
					let v300 = (bitcast<f32>(signature_[7u].z) - v237);
					let v301 = (bitcast<f32>(signature_[7u].w) - v237);
					var v302 = 0u;
					if (max(max((abs(v296) - v299), (abs(v297) - v300)), (abs(v298) - v301)) > 0f) {
						let v303 = ((((select(0u, 2u, (v297 > v300)) | u32((v297 < (-v300)))) << 2u) | (select(0u, 2u, (v296 > v299)) | u32((v296 < (-v299))))) | ((select(0u, 2u, (v298 > v301)) | u32((v298 < (-v301)))) << 4u));
						v302 = v303;
					}
					v239 = v302;
				}
				let v304 = signature_[23u].z;
				let v305 = (signature_[23u].w != 0u);
				var v306 = 0u;
				var v307 = 0u;
				var v308 = 0u;
				if v305 {
					let v309 = v304 * 2u + v34;
					let v310 = signature_[21u].x;
					let v311 = v310 + v34 * 2u;
					let v312 = nearby_[v309];
					v306 = v312.x;
					v307 = v84;
					v308 = v311;
				}
				let v313 = bitcast<f32>(signature_[1u].w);
				let v314 = bitcast<f32>(signature_[2u].x);
				let v315 = bitcast<f32>(signature_[2u].y);
				let v316 = bitcast<f32>(signature_[1u].x);
				let v317 = (v313 * v316);
				let v318 = (v314 * v316);
				let v319 = (v315 * v316);
				var v320 = f32();
				var v321 = f32();
				var v322 = f32();
				var v323 = true;
				if ((v306 | v239) != 0u) {
					var v324 = 0u;
					if (v239 != 0u) {
						let v325 = (v316 + bitcast<f32>(signature_[1u].y));
						let v326 = bitcast<f32>(signature_[6u].z);
						let v327 = bitcast<f32>(signature_[6u].w);
						let v328 = bitcast<f32>(signature_[7u].x);
						let v329 = (((v326 * v326) + (v327 * v327)) + (v328 * v328));
						var v330 = f32();
						var v331 = f32();
						var v332 = f32();
						var v333 = f32();
						var v334 = f32();
						var v335 = f32();
						var v336 = f32();
						var v337 = f32();
						var v338 = f32();
						var v339 = true;
						if (!((abs(v325) * v329) < 1e-20f)) {
							let v340 = sqrt(v329);
							let v341 = (v340 * (-v325));
							let v342 = (1f / v340);
							let v343 = (v326 * v342);
							let v344 = (v327 * v342);
							let v345 = (v328 * v342);
							let v346 = (abs(v341) < 0.03f);
							var v347 = f32();
							var v348 = true;
							if (!v346) {
								v347 = sin(v341);
								v348 = false;
							}
							var v349 = v347;
							if v348 {
								v349 = (v341 * (1f - ((v341 * v341) / 6f)));
							}
							let v350 = select((1f - cos(v341)), (v341 * (v349 * 0.5f)), v346);
							let v351 = bitcast<f32>(signature_[2u].w);
							let v352 = bitcast<f32>(signature_[3u].x);
							let v353 = bitcast<f32>(signature_[3u].y);
							let v354 = ((v344 * v353) - (v345 * v352));
							let v355 = ((v345 * v351) - (v343 * v353));
							let v356 = ((v343 * v352) - (v344 * v351));
							let v357 = bitcast<f32>(signature_[3u].z);
							let v358 = bitcast<f32>(signature_[3u].w);
							let v359 = bitcast<f32>(signature_[4u].x);
							let v360 = ((v344 * v359) - (v345 * v358));
							let v361 = ((v345 * v357) - (v343 * v359));
							let v362 = ((v343 * v358) - (v344 * v357));
							let v363 = bitcast<f32>(signature_[4u].y);
							let v364 = bitcast<f32>(signature_[4u].z);
							let v365 = bitcast<f32>(signature_[4u].w);
							let v366 = ((v344 * v365) - (v345 * v364));
							let v367 = ((v345 * v363) - (v343 * v365));
							let v368 = ((v343 * v364) - (v344 * v363));
							v330 = ((v365 + (v349 * v368)) + (v350 * ((v343 * v367) - (v344 * v366))));
							v331 = ((v364 + (v349 * v367)) + (v350 * ((v345 * v366) - (v343 * v368))));
							v332 = ((v363 + (v349 * v366)) + (v350 * ((v344 * v368) - (v345 * v367))));
							v333 = ((v359 + (v349 * v362)) + (v350 * ((v343 * v361) - (v344 * v360))));
							v334 = ((v358 + (v349 * v361)) + (v350 * ((v345 * v360) - (v343 * v362))));
							v335 = ((v357 + (v349 * v360)) + (v350 * ((v344 * v362) - (v345 * v361))));
							v336 = ((v351 + (v349 * v354)) + (v350 * ((v344 * v356) - (v345 * v355))));
							v337 = ((v352 + (v349 * v355)) + (v350 * ((v345 * v354) - (v343 * v356))));
							v338 = ((v353 + (v349 * v356)) + (v350 * ((v343 * v355) - (v344 * v354))));
							v339 = false;
						}
						var v369 = v338;
						var v370 = v337;
						var v371 = v336;
						var v372 = v335;
						var v373 = v334;
						var v374 = v333;
						var v375 = v332;
						var v376 = v331;
						var v377 = v330;
						if v339 {
							v369 = bitcast<f32>(signature_[3u].y);
							v370 = bitcast<f32>(signature_[3u].x);
							v371 = bitcast<f32>(signature_[2u].w);
							v372 = bitcast<f32>(signature_[3u].z);
							v373 = bitcast<f32>(signature_[3u].w);
							v374 = bitcast<f32>(signature_[4u].x);
							v375 = bitcast<f32>(signature_[4u].y);
							v376 = bitcast<f32>(signature_[4u].z);
							v377 = bitcast<f32>(signature_[4u].w);
						}
						let v378 = (v54 - (bitcast<f32>(signature_[5u].x) - (v325 * bitcast<f32>(signature_[5u].w))));
						let v379 = (v55 - (bitcast<f32>(signature_[5u].y) - (v325 * bitcast<f32>(signature_[6u].x))));
						let v380 = (v56 - (bitcast<f32>(signature_[5u].z) - (v325 * bitcast<f32>(signature_[6u].y))));
						let v381 = (((v371 * v378) + (v370 * v379)) + (v369 * v380));
						let v382 = (((v372 * v378) + (v373 * v379)) + (v374 * v380));
						let v383 = (((v375 * v378) + (v376 * v379)) + (v377 * v380));
						let v384 = bitcast<f32>(signature_[7u].y);
						let v385 = bitcast<f32>(signature_[7u].z);
						let v386 = bitcast<f32>(signature_[7u].w);
						var v387 = v239;
						var v388 = 0u;
						var v389 = u32();
						loop {
							let v390 = v387;
							let v391 = v388;
							let v392 = countTrailingZeros(v390);
							let v393 = select(0f, 1f, (v392 < 2u));
							let v394 = select(0f, 1f, ((v392 & 30u) == 2u));
							let v395 = select(0f, 1f, (v392 > 3u));
							let v396 = ((v392 & 1u) == 0u);
							let v397 = select((-v395), v395, v396);
							let v398 = select((-v394), v394, v396);
							let v399 = select((-v393), v393, v396);
							let v400 = (((v386 * v395) + ((v384 * v393) + (v385 * v394))) + ((v383 * v397) + ((v381 * v399) + (v382 * v398))));
							let v401 = ((v375 * v397) + ((v371 * v399) + (v372 * v398)));
							let v402 = ((v376 * v397) + ((v370 * v399) + (v373 * v398)));
							let v403 = ((v377 * v397) + ((v369 * v399) + (v374 * v398)));
							var v404 = 0u;
							if (v391 != 0u) {
								var v405 = v391;
								var v406 = u32();
								loop {
									let v407 = v405;
									let v408 = (v407 + 4294967295u);
									let v409 = v408 * 2u;
									let v410 = stack[v409 * 4u + 106u];
									var v411 = v407;
									var v412 = true;
									if (bitcast<f32>(v410) > v400) {
										if (v407 < 5u) {
											let v413 = v407 * 2u;
											let v414 = stack[v409 * 4u + 103u];
											let v415 = stack[v409 * 4u + 104u];
											let v416 = stack[v409 * 4u + 105u];
											let v417 = stack[v409 * 4u + 106u];
											let v418 = stack[v409 * 4u + 107u];
											let v419 = stack[v409 * 4u + 108u];
											let v420 = stack[v409 * 4u + 109u];
											let v421 = stack[v409 * 4u + 110u];
											stack[v413 * 4u + 103u] = v414;
											stack[v413 * 4u + 104u] = v415;
											stack[v413 * 4u + 105u] = v416;
											stack[v413 * 4u + 106u] = v417;
											stack[v413 * 4u + 107u] = v418;
											stack[v413 * 4u + 108u] = v419;
											stack[v413 * 4u + 109u] = v420;
											stack[v413 * 4u + 110u] = v421;
										}
										v411 = 0u;
										v412 = (v408 == 0u);
									}
									if v412 {
										v406 = v411;
										break;
									}
									else {
										v405 = v408;
										continue;
									}
								}
								v404 = v406;
							}
							if (v404 < 5u) {
								let v422 = v404 * 2u;
								stack[v422 * 4u + 103u] = bitcast<u32>(v401);
								stack[v422 * 4u + 104u] = bitcast<u32>(v402);
								stack[v422 * 4u + 105u] = bitcast<u32>(v403);
								stack[v422 * 4u + 106u] = bitcast<u32>(v400);
								stack[v422 * 4u + 107u] = 1065353216u;
								stack[v422 * 4u + 108u] = 4294967295u;
								stack[v422 * 4u + 109u] = 0u;
								stack[v422 * 4u + 110u] = 2137108966u;
							}
							let v423 = (min(v391, 4u) + 1u);
							let v424 = ((v390 + 4294967295u) & v390);
							if (v424 == 0u) {
								v389 = v423;
								break;
							}
							else {
								v387 = v424;
								v388 = v423;
								continue;
							}
						}
						v324 = v389;
					}
					let v425 = (v306 != 0u);
					var v426 = v324;
					if v425 {
						let v427 = (v306 != 1u);
						let v428 = signature_[13u].x;
						var v429 = 0u;
						var v430 = v324;
						var v431 = u32();
						loop {
							let v432 = v429;
							let v433 = v430;
							let v434 = v308 + (v432 * v307) * 2u;
							let v435 = contacts_[v434];
							let v436 = bitcast<f32>(v435.x);
							let v437 = bitcast<f32>(v435.y);
							let v438 = bitcast<f32>(v435.z);
							let v439 = bitcast<f32>(v435.w);
							let v440 = contacts_[v434 + 1u];
							let v441 = bitcast<f32>(v440.x);
							let v442 = bitcast<f32>(v440.y);
							let v443 = bitcast<f32>(v440.z);
							let v444 = (v440.w & 4095u);
							var v445 = 0f;
							if v427 {
								let v446 = v428 + v444 * 27u;
								let v447 = colliders_[v446 + 26u];
								v445 = ((bitcast<f32>(v447.y) + bitcast<f32>(v447.z)) + bitcast<f32>(v447.w));
							}
							let v448 = (v440.w >> 12u);
							let v449 = (((v441 * v441) + (v442 * v442)) + (v443 * v443));
							let v450 = (v449 > 0f);
							let v451 = (((v436 * v441) + (v437 * v442)) + (v438 * v443));
							let v452 = ((v451 < 0f) & ((v451 * v451) > (v449 * 0.85f)));
							let v453 = select(3e+38f, v445, (v445 > 0f));
							var v454 = 0u;
							if (v433 != 0u) {
								var v455 = v433;
								var v456 = u32();
								loop {
									let v457 = v455;
									let v458 = (v457 + 4294967295u);
									let v459 = v458 * 2u;
									let v460 = stack[v459 * 4u + 106u];
									var v461 = v457;
									var v462 = true;
									if (bitcast<f32>(v460) > v439) {
										if (v457 < 5u) {
											let v463 = v457 * 2u;
											let v464 = stack[v459 * 4u + 103u];
											let v465 = stack[v459 * 4u + 104u];
											let v466 = stack[v459 * 4u + 105u];
											let v467 = stack[v459 * 4u + 106u];
											let v468 = stack[v459 * 4u + 107u];
											let v469 = stack[v459 * 4u + 108u];
											let v470 = stack[v459 * 4u + 109u];
											let v471 = stack[v459 * 4u + 110u];
											stack[v463 * 4u + 103u] = v464;
											stack[v463 * 4u + 104u] = v465;
											stack[v463 * 4u + 105u] = v466;
											stack[v463 * 4u + 106u] = v467;
											stack[v463 * 4u + 107u] = v468;
											stack[v463 * 4u + 108u] = v469;
											stack[v463 * 4u + 109u] = v470;
											stack[v463 * 4u + 110u] = v471;
										}
										v461 = 0u;
										v462 = (v458 == 0u);
									}
									if v462 {
										v456 = v461;
										break;
									}
									else {
										v455 = v458;
										continue;
									}
								}
								v454 = v456;
							}
							if (v454 < 5u) {
								let v472 = v454 * 2u;
								stack[v472 * 4u + 103u] = bitcast<u32>(v436);
								stack[v472 * 4u + 104u] = bitcast<u32>(v437);
								stack[v472 * 4u + 105u] = bitcast<u32>(v438);
								stack[v472 * 4u + 106u] = bitcast<u32>(v439);
								stack[v472 * 4u + 107u] = 1065353216u;
								stack[v472 * 4u + 108u] = v444;
								stack[v472 * 4u + 109u] = ((select(0u, 1048576u, v450) | v448) | select(0u, 2097152u, v452));
								stack[v472 * 4u + 110u] = bitcast<u32>(v453);
							}
							let v473 = (min(v433, 4u) + 1u);
							let v474 = (v432 + 1u);
							if (v474 == v306) {
								v431 = v473;
								break;
							}
							else {
								v429 = v474;
								v430 = v473;
								continue;
							}
						}
						v426 = v431;
					}
					stack[102u] = v426;
					let v475 = (v426 > 1u);
					if ((v306 != 0u) & v475) {
						var v476 = 0u;
						loop {
							let v477 = v476;
							let v478 = v477 * 2u;
							let v479 = stack[v478 * 4u + 106u];
							stack[v477 * 4u] = bitcast<u32>(bitcast<f32>(v479));
							let v480 = stack[v478 * 4u + 103u];
							let v481 = stack[v478 * 4u + 104u];
							let v482 = stack[v478 * 4u + 105u];
							stack[v477 * 4u + 1u] = v480;
							stack[v477 * 4u + 2u] = v481;
							stack[v477 * 4u + 3u] = v482;
							let v483 = (v477 + 1u);
							if (v483 == v426) {
								break;
							}
							else {
								v476 = v483;
								continue;
							}
						}
						let v484 = stack[0u];
						let v485 = bitcast<f32>(v484);
						var v486 = 0u;
						loop {
							let v487 = v486;
							let v488 = stack[v487 * 4u];
							let v489 = stack[v487 * 4u + 1u];
							let v490 = bitcast<f32>(v489);
							let v491 = stack[v487 * 4u + 2u];
							let v492 = bitcast<f32>(v491);
							let v493 = stack[v487 * 4u + 3u];
							let v494 = bitcast<f32>(v493);
							var v495 = v494;
							var v496 = v492;
							var v497 = v490;
							var v498 = bitcast<f32>(v488);
							var v499 = 0u;
							var v500 = f32();
							var v501 = f32();
							var v502 = f32();
							var v503 = f32();
							loop {
								let v504 = v495;
								let v505 = v496;
								let v506 = v497;
								let v507 = v498;
								let v508 = v499;
								let v509 = stack[v508 * 4u + 1u];
								let v510 = bitcast<f32>(v509);
								let v511 = stack[v508 * 4u + 2u];
								let v512 = bitcast<f32>(v511);
								let v513 = stack[v508 * 4u + 3u];
								let v514 = bitcast<f32>(v513);
								let v515 = min(max((((((v490 * v510) + (v492 * v512)) + (v494 * v514)) + (-0.42f)) * 16.666666f), 0f), 1f);
								var v516 = v507;
								var v517 = v506;
								var v518 = v505;
								var v519 = v504;
								if (!((v508 == v487) | (v515 == 0f))) {
									let v520 = stack[v508 * 4u];
									let v521 = bitcast<f32>(v520);
									let v522 = (max((v485 * (1f - (((v506 * v510) + (v505 * v512)) + (v504 * v514)))), 0f) + 1e-09f);
									let v523 = min(max(((((v507 - v521) * 0.5f) / v522) + 0.5f), 0f), 1f);
									let v524 = (v515 * v523);
									let v525 = (v506 + ((v510 - v506) * v524));
									let v526 = (v505 + ((v512 - v505) * v524));
									let v527 = (v504 + ((v514 - v504) * v524));
									let v528 = inverseSqrt((((v527 * v527) + ((v525 * v525) + (v526 * v526))) + 1e-30f));
									v516 = (v507 + (v524 * ((v521 - v507) - (v522 * (1f - v523)))));
									v517 = (v528 * v525);
									v518 = (v528 * v526);
									v519 = (v528 * v527);
								}
								let v529 = (v508 + 1u);
								if (v529 == v426) {
									v500 = v516;
									v501 = v517;
									v502 = v518;
									v503 = v519;
									break;
								}
								else {
									v495 = v519;
									v496 = v518;
									v497 = v517;
									v498 = v516;
									v499 = v529;
									continue;
								}
							}
							let v530 = v487 * 2u;
							stack[v530 * 4u + 106u] = bitcast<u32>(v500);
							stack[v530 * 4u + 103u] = bitcast<u32>(v501);
							stack[v530 * 4u + 104u] = bitcast<u32>(v502);
							stack[v530 * 4u + 105u] = bitcast<u32>(v503);
							let v531 = (v487 + 1u);
							if (v531 == v426) {
								break;
							}
							else {
								v486 = v531;
								continue;
							}
						}
					}
					if v475 {
						var v532 = 1u;
						loop {
							let v533 = v532;
							let v534 = v533 * 2u;
							let v535 = stack[v534 * 4u + 107u];
							let v536 = stack[v534 * 4u + 103u];
							let v537 = bitcast<f32>(v536);
							let v538 = stack[v534 * 4u + 104u];
							let v539 = bitcast<f32>(v538);
							let v540 = stack[v534 * 4u + 105u];
							let v541 = bitcast<f32>(v540);
							var v542 = bitcast<f32>(v535);
							var v543 = 0u;
							var v544 = f32();
							loop {
								let v545 = v542;
								let v546 = v543;
								let v547 = v546 * 2u;
								let v548 = stack[v547 * 4u + 103u];
								let v549 = stack[v547 * 4u + 104u];
								let v550 = stack[v547 * 4u + 105u];
								let v551 = (v545 * (1f - min(max((((((v537 * bitcast<f32>(v548)) + (v539 * bitcast<f32>(v549))) + (v541 * bitcast<f32>(v550))) + (-0.42f)) * 16.666666f), 0f), 1f)));
								let v552 = (v546 + 1u);
								if (v552 == v533) {
									v544 = v551;
									break;
								}
								else {
									v542 = v551;
									v543 = v552;
									continue;
								}
							}
							stack[v534 * 4u + 107u] = bitcast<u32>(v544);
							let v553 = (v533 + 1u);
							if (v553 == v426) {
								break;
							}
							else {
								v532 = v553;
								continue;
							}
						}
					}
					let v554 = (v74 * bitcast<f32>(materials_[v66 + 1u].y));
					let v555 = ((v76 * 0.5f) / v46);
					let v556 = (v50 * v50);
					let v557 = ((v556 * v316) / (v47 * bitcast<f32>(materials_[v66 + 1u].x)));
					let v558 = motion_[v60];
					var v559 = v227;
					var v560 = v226;
					var v561 = v225;
					var v562 = v230;
					var v563 = v229;
					var v564 = v228;
					var v565 = v426;
					if ((v558.w & 268435456u) != 0u) {
						var v566 = 0u;
						var v567 = 0u;
						var v568 = 0u;
						if v305 {
							let v569 = v304 * 2u + v34;
							let v570 = signature_[21u].x;
							let v571 = v570 + v34 * 2u;
							let v572 = nearby_[v569];
							v566 = v572.x;
							v567 = v84;
							v568 = v571;
						}
						let v573 = (v46 * 4.6f);
						let v574 = neighbor_count_[v38];
						let v575 = (v574 & 1073741823u);
						var v576 = v227;
						var v577 = v226;
						var v578 = v225;
						var v579 = v230;
						var v580 = v229;
						var v581 = v228;
						var v582 = v426;
						if ((v574 != 4294967295u) & (v575 != 0u)) {
							let v583 = (v566 != 0u);
							let v584 = (((signature_[17u].x + 5u) / 6u) << 2u);
							let v585 = signature_[21u].x;
							let v586 = signature_[13u].x;
							let v587 = signature_[15u].x;
							let v588 = v78 * 4u + v34;
							var v589 = 0u;
							var v590 = 0u;
							var v591 = 0u;
							var v592 = 0u;
							var v593 = 0u;
							var v594 = 0u;
							var v595 = 0u;
							var v596 = v227;
							var v597 = v226;
							var v598 = v225;
							var v599 = v230;
							var v600 = v229;
							var v601 = v228;
							var v602 = f32();
							var v603 = f32();
							var v604 = f32();
							var v605 = f32();
							var v606 = f32();
							var v607 = f32();
							loop {
								let v608 = v589;
								let v609 = v590;
								let v610 = v591;
								let v611 = v592;
								let v612 = v593;
								let v613 = v594;
								let v614 = v595;
								let v615 = v596;
								let v616 = v597;
								let v617 = v598;
								let v618 = v599;
								let v619 = v600;
								let v620 = v601;
								let v621 = (v614 / 6u);
								var v622 = v613;
								var v623 = v612;
								var v624 = v611;
								var v625 = v610;
								var v626 = v609;
								var v627 = v608;
								if ((v621 * 4294967290u) == (0u - v614)) {
									let v628 = v79 + (v621 * v84);
									let v629 = neighbors_[v628 * 4u];
									let v630 = neighbors_[v628 * 4u + 1u];
									let v631 = neighbors_[v628 * 4u + 2u];
									let v632 = neighbors_[v628 * 4u + 3u];
									var v633 = 0u;
									if v85 {
										let v634 = v588 + ((v621 + v584) * v84);
										let v635 = neighbors_[v634];
										v633 = v635;
									}
									let v636 = (v629 & 2097151u);
									let v637 = (rotate_in(v630, v629, 11u) & 2097151u);
									let v638 = (v630 >> 10u);
									let v639 = (v631 & 2097151u);
									let v640 = (rotate_in(v632, v631, 11u) & 2097151u);
									let v641 = (v632 >> 10u);
									var v642 = v641;
									var v643 = v640;
									var v644 = v639;
									var v645 = v638;
									var v646 = v637;
									var v647 = v636;
									if (v633 != 0u) {
										v642 = (((v633 << 1u) & 31457280u) | v641);
										v643 = (((v633 << 5u) & 31457280u) | v640);
										v644 = (((v633 << 9u) & 31457280u) | v639);
										v645 = (((v633 << 13u) & 31457280u) | v638);
										v646 = (((v633 << 17u) & 31457280u) | v637);
										v647 = (((v633 << 21u) & 31457280u) | v636);
									}
									v622 = v642;
									v623 = v643;
									v624 = v644;
									v625 = v645;
									v626 = v646;
									v627 = v647;
								}
								let v648 = v51 + v627;
								let v649 = pressure_point_[v648];
								let v650 = (bitcast<f32>(v649.x) - v54);
								let v651 = (bitcast<f32>(v649.y) - v55);
								let v652 = (bitcast<f32>(v649.z) - v56);
								var v653 = 0u;
								var v654 = 0u;
								var v655 = 0u;
								if v305 {
									let v656 = v304 * 2u + v627;
									let v657 = v585 + v627 * 2u;
									let v658 = nearby_[v656];
									v653 = v658.x;
									v654 = v84;
									v655 = v657;
								}
								var v659 = 1f;
								var v660 = 0f;
								var v661 = 0f;
								var v662 = 0f;
								var v663 = 0f;
								var v664 = 0f;
								var v665 = 0f;
								var v666 = 0u;
								var v667 = 0f;
								var v668 = 0f;
								var v669 = 0f;
								if v583 {
									let v670 = (v653 != 0u);
									var v671 = 0u;
									var v672 = 1f;
									var v673 = 0f;
									var v674 = 0f;
									var v675 = 0f;
									var v676 = 0f;
									var v677 = 0f;
									var v678 = 0f;
									var v679 = 0u;
									var v680 = 0f;
									var v681 = 0f;
									var v682 = 0f;
									var v683 = f32();
									var v684 = f32();
									var v685 = f32();
									var v686 = u32();
									var v687 = f32();
									var v688 = f32();
									var v689 = f32();
									var v690 = f32();
									var v691 = f32();
									var v692 = f32();
									var v693 = f32();
									loop {
										let v694 = v671;
										let v695 = v672;
										let v696 = v673;
										let v697 = v674;
										let v698 = v675;
										let v699 = v676;
										let v700 = v677;
										let v701 = v678;
										let v702 = v679;
										let v703 = v680;
										let v704 = v681;
										let v705 = v682;
										let v706 = v568 + (v694 * v567) * 2u;
										let v707 = contacts_[v706];
										let v708 = bitcast<f32>(v707.x);
										let v709 = bitcast<f32>(v707.y);
										let v710 = bitcast<f32>(v707.z);
										let v711 = bitcast<f32>(v707.w);
										let v712 = contacts_[v706 + 1u];
										let v713 = bitcast<f32>(v712.x);
										let v714 = bitcast<f32>(v712.y);
										let v715 = bitcast<f32>(v712.z);
										var v716 = v705;
										var v717 = v704;
										var v718 = v703;
										var v719 = v702;
										var v720 = v701;
										var v721 = v700;
										var v722 = v699;
										var v723 = v698;
										var v724 = v697;
										var v725 = v696;
										var v726 = v695;
										if v670 {
											var v727 = 0u;
											var v728 = v695;
											var v729 = v696;
											var v730 = v697;
											var v731 = v698;
											var v732 = v699;
											var v733 = v700;
											var v734 = v701;
											var v735 = v702;
											var v736 = v703;
											var v737 = v704;
											var v738 = v705;
											var v739 = f32();
											var v740 = f32();
											var v741 = f32();
											var v742 = u32();
											var v743 = f32();
											var v744 = f32();
											var v745 = f32();
											var v746 = f32();
											var v747 = f32();
											var v748 = f32();
											var v749 = f32();
											loop {
												let v750 = v727;
												let v751 = v728;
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
												let v762 = v655 + (v750 * v654) * 2u;
												let v763 = contacts_[v762];
												let v764 = bitcast<f32>(v763.x);
												let v765 = bitcast<f32>(v763.y);
												let v766 = bitcast<f32>(v763.z);
												let v767 = bitcast<f32>(v763.w);
												let v768 = (((v708 * v764) + (v709 * v765)) + (v710 * v766));
												var v769 = v761;
												var v770 = v760;
												var v771 = v759;
												var v772 = v758;
												var v773 = v757;
												var v774 = v756;
												var v775 = v755;
												var v776 = v754;
												var v777 = v753;
												var v778 = v752;
												var v779 = v751;
												if ((!(((v711 + v767) + (((v650 * (v708 - v764)) + (v651 * (v709 - v765))) + (v652 * (v710 - v766)))) >= 0f)) & (!(min(v711, v767) <= 0f))) {
													let v780 = contacts_[v762 + 1u];
													var v781 = v751;
													var v782 = v752;
													var v783 = v753;
													var v784 = v754;
													var v785 = v755;
													var v786 = v756;
													var v787 = v757;
													var v788 = v758;
													var v789 = v759;
													var v790 = v760;
													var v791 = v761;
													if ((((v780.w ^ v712.w) & 4095u) == 0u) & (v768 < v751)) {
														v781 = v768;
														v782 = v708;
														v783 = v709;
														v784 = v710;
														v785 = v713;
														v786 = v714;
														v787 = v715;
														v788 = v712.w;
														v789 = v764;
														v790 = v765;
														v791 = v766;
													}
													v769 = v791;
													v770 = v790;
													v771 = v789;
													v772 = v788;
													v773 = v787;
													v774 = v786;
													v775 = v785;
													v776 = v784;
													v777 = v783;
													v778 = v782;
													v779 = v781;
												}
												let v792 = (v750 + 1u);
												if (v792 == v653) {
													v739 = v769;
													v740 = v770;
													v741 = v771;
													v742 = v772;
													v743 = v773;
													v744 = v774;
													v745 = v775;
													v746 = v776;
													v747 = v777;
													v748 = v778;
													v749 = v779;
													break;
												}
												else {
													v727 = v792;
													v728 = v779;
													v729 = v778;
													v730 = v777;
													v731 = v776;
													v732 = v775;
													v733 = v774;
													v734 = v773;
													v735 = v772;
													v736 = v771;
													v737 = v770;
													v738 = v769;
													continue;
												}
											}
											v716 = v739;
											v717 = v740;
											v718 = v741;
											v719 = v742;
											v720 = v743;
											v721 = v744;
											v722 = v745;
											v723 = v746;
											v724 = v747;
											v725 = v748;
											v726 = v749;
										}
										let v793 = (v694 + 1u);
										if (v793 == v566) {
											v683 = v716;
											v684 = v717;
											v685 = v718;
											v686 = v719;
											v687 = v720;
											v688 = v721;
											v689 = v722;
											v690 = v723;
											v691 = v724;
											v692 = v725;
											v693 = v726;
											break;
										}
										else {
											v671 = v793;
											v672 = v726;
											v673 = v725;
											v674 = v724;
											v675 = v723;
											v676 = v722;
											v677 = v721;
											v678 = v720;
											v679 = v719;
											v680 = v718;
											v681 = v717;
											v682 = v716;
											continue;
										}
									}
									v659 = v693;
									v660 = v692;
									v661 = v691;
									v662 = v690;
									v663 = v689;
									v664 = v688;
									v665 = v687;
									v666 = (v686 & 4095u);
									v667 = v685;
									v668 = v684;
									v669 = v683;
								}
								var v794 = v620;
								var v795 = v619;
								var v796 = v618;
								var v797 = v617;
								var v798 = v616;
								var v799 = v615;
								if (!(v659 >= (-0.05f))) {
									let v800 = min(max((((-0.05f) - v659) * 1.6666667f), 0f), 1f);
									let v801 = max((1f - (sqrt((((v650 * v650) + (v651 * v651)) + (v652 * v652))) / v573)), 0f);
									let v802 = (v667 - (v660 * v659));
									let v803 = (v668 - (v661 * v659));
									let v804 = (v669 - (v662 * v659));
									let v805 = ((v665 * v662) + ((v664 * v661) + (v663 * v660)));
									let v806 = ((v665 * v804) + ((v663 * v802) + (v664 * v803)));
									let v807 = (v805 * v805);
									let v808 = (0.5f - v801);
									let v809 = (v801 * v801);
									let v810 = ((v808 * ((v808 * ((v808 * ((v808 * ((v808 * ((v808 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
									let v811 = ((v808 * ((v808 * ((v808 * ((v808 * ((v808 * ((v808 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
									let v812 = ((v809 * v811) * ((v800 * v800) * (-(3f - (v800 * 2f)))));
									let v813 = (v573 * (v573 * (((v801 * v809) * ((v808 * v810) + 1.4623327f)) * (((v800 * 6f) * (1f - v800)) * 1.6666667f))));
									let v814 = (((v802 * v807) + (v663 * v806)) * v813);
									let v815 = (((v803 * v807) + (v664 * v806)) * v813);
									let v816 = (((v804 * v807) + (v665 * v806)) * v813);
									let v817 = pressure_point_[v648];
									let v818 = bitcast<f32>(v817.w);
									let v819 = (v555 * (v58 + (bitcast<f32>(materials_[v66].x) * (v818 * min(max(((v818 * 4f) + 3f), 0f), 1f)))));
									let v820 = ((v650 * v812) + v814);
									let v821 = ((v651 * v812) + v815);
									let v822 = ((v652 * v812) + v816);
									let v823 = (v620 + (v820 * v819));
									let v824 = (v619 + (v821 * v819));
									let v825 = (v618 + (v822 * v819));
									let v826 = (v617 + (v555 * v820));
									let v827 = (v616 + (v555 * v821));
									let v828 = (v615 + (v555 * v822));
									let v829 = (bitcast<f32>(materials_[v66 + 1u].x) * (v557 * (-v819)));
									let v830 = (v814 * v829);
									let v831 = (v815 * v829);
									let v832 = (v816 * v829);
									let v833 = v586 + v666 * 27u;
									let v834 = colliders_[v833 + 24u];
									let v835 = bitcast<f32>(v834.z);
									if (!(v835 == 0f)) {
										if (!(((v832 * v832) + ((v830 * v830) + (v831 * v831))) == 0f)) {
											let v836 = colliders_[v833 + 21u];
											let v837 = colliders_[v833 + 22u];
											let v838 = (v54 - bitcast<f32>(v836.w));
											let v839 = (v55 - bitcast<f32>(v837.x));
											let v840 = (v56 - bitcast<f32>(v837.y));
											let v841 = (1f / v835);
											let v842 = (v841 * ((v831 * v840) - (v832 * v839)));
											let v843 = (v841 * ((v832 * v838) - (v830 * v840)));
											let v844 = (v841 * ((v830 * v839) - (v831 * v838)));
											let v845 = v587 * 2u + v666 * 31u;
											let v846 = wide_from_float(min(max((v830 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v847 = u32(atomicAdd(&impulse_sums_[v845 * 2u], i32(v846.x)));
											let v848 = (u32((v847 > (v846.x ^ 4294967295u))) + vec2u(v846.y >> 0u, 0u).x);
											if (v848 != 0u) {
												atomicAdd(&impulse_sums_[v845 * 2u + 1u], i32(v848));
											}
											let v849 = wide_from_float(min(max((v831 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v850 = u32(atomicAdd(&impulse_sums_[v845 * 2u + 2u], i32(v849.x)));
											let v851 = (u32((v850 > (v849.x ^ 4294967295u))) + vec2u(v849.y >> 0u, 0u).x);
											if (v851 != 0u) {
												atomicAdd(&impulse_sums_[v845 * 2u + 3u], i32(v851));
											}
											let v852 = wide_from_float(min(max((v832 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v853 = u32(atomicAdd(&impulse_sums_[v845 * 2u + 4u], i32(v852.x)));
											let v854 = (u32((v853 > (v852.x ^ 4294967295u))) + vec2u(v852.y >> 0u, 0u).x);
											if (v854 != 0u) {
												atomicAdd(&impulse_sums_[v845 * 2u + 5u], i32(v854));
											}
											let v855 = wide_from_float(min(max((v842 * 16777216f), (-1e+15f)), 1e+15f));
											let v856 = u32(atomicAdd(&impulse_sums_[v845 * 2u + 6u], i32(v855.x)));
											let v857 = (u32((v856 > (v855.x ^ 4294967295u))) + vec2u(v855.y >> 0u, 0u).x);
											if (v857 != 0u) {
												atomicAdd(&impulse_sums_[v845 * 2u + 7u], i32(v857));
											}
											let v858 = wide_from_float(min(max((v843 * 16777216f), (-1e+15f)), 1e+15f));
											let v859 = u32(atomicAdd(&impulse_sums_[v845 * 2u + 8u], i32(v858.x)));
											let v860 = (u32((v859 > (v858.x ^ 4294967295u))) + vec2u(v858.y >> 0u, 0u).x);
											if (v860 != 0u) {
												atomicAdd(&impulse_sums_[v845 * 2u + 9u], i32(v860));
											}
											let v861 = wide_from_float(min(max((v844 * 16777216f), (-1e+15f)), 1e+15f));
											let v862 = u32(atomicAdd(&impulse_sums_[v845 * 2u + 10u], i32(v861.x)));
											let v863 = (u32((v862 > (v861.x ^ 4294967295u))) + vec2u(v861.y >> 0u, 0u).x);
											if (v863 != 0u) {
												atomicAdd(&impulse_sums_[v845 * 2u + 11u], i32(v863));
											}
										}
									}
									v794 = v823;
									v795 = v824;
									v796 = v825;
									v797 = v826;
									v798 = v827;
									v799 = v828;
								}
								let v864 = (v614 + 1u);
								if (v864 == v575) {
									v602 = v794;
									v603 = v795;
									v604 = v796;
									v605 = v797;
									v606 = v798;
									v607 = v799;
									break;
								}
								else {
									v589 = v626;
									v590 = v625;
									v591 = v624;
									v592 = v623;
									v593 = v622;
									v594 = v34;
									v595 = v864;
									v596 = v799;
									v597 = v798;
									v598 = v797;
									v599 = v796;
									v600 = v795;
									v601 = v794;
									continue;
								}
							}
							let v865 = stack[102u];
							v576 = v607;
							v577 = v606;
							v578 = v605;
							v579 = v604;
							v580 = v603;
							v581 = v602;
							v582 = v865;
						}
						v559 = v576;
						v560 = v577;
						v561 = v578;
						v562 = v579;
						v563 = v580;
						v564 = v581;
						v565 = v582;
					}
					let v866 = bitcast<f32>(materials_[v66].x);
					let v867 = 0u * 0x01010101u;
					local1[0u] = v867;
					local1[1u] = v867;
					local1[2u] = v867;
					local1[3u] = v867;
					local1[4u] = v867;
					local1[5u] = v867;
					local1[6u] = v867;
					local1[7u] = v867;
					let v868 = 0u * 0x01010101u;
					local0[0u] = v868;
					local0[1u] = v868;
					local0[2u] = v868;
					local0[3u] = v868;
					local0[4u] = v868;
					local0[5u] = v868;
					local0[6u] = v868;
					local0[7u] = v868;
					let v869 = (v565 != 0u);
					var v870 = 0f;
					var v871 = 0f;
					var v872 = 0f;
					var v873 = 0f;
					var v874 = 0f;
					var v875 = 0f;
					if v869 {
						let v876 = (v46 * 6.4f);
						let v877 = (v876 * v876);
						let v878 = (v46 * 4.6f);
						let v879 = (1f / v878);
						let v880 = (signature_[13u].z != 0u);
						let v881 = ((signature_[17u].x + 5u) / 6u);
						let v882 = v78 + u32(i32(((v84 << 2u) * v881)) >> 2u);
						let v883 = v882 * 4u + v34;
						let v884 = (v881 << 2u);
						let v885 = signature_[21u].z;
						let v886 = v885 + v84;
						let v887 = (v58 * 2f);
						let v888 = v78 * 4u + v34;
						var v889 = 0f;
						var v890 = 0f;
						var v891 = 0f;
						var v892 = 0f;
						var v893 = 1u;
						var v894 = 0f;
						var v895 = 0f;
						var v896 = f32();
						var v897 = f32();
						var v898 = f32();
						var v899 = f32();
						var v900 = f32();
						var v901 = f32();
						loop {
							let v902 = v889;
							let v903 = v890;
							let v904 = v891;
							let v905 = v892;
							let v906 = v893;
							let v907 = v894;
							let v908 = v895;
							let v909 = countTrailingZeros(v906);
							let v910 = (v906 != 0u);
							var v911 = 1f;
							var v912 = 0f;
							var v913 = 0f;
							var v914 = 0f;
							var v915 = 0f;
							var v916 = v909;
							var v917 = 0f;
							if v910 {
								var v918 = v906;
								var v919 = 0f;
								var v920 = v909;
								var v921 = 0f;
								var v922 = 0f;
								var v923 = 0f;
								var v924 = 0f;
								var v925 = 1f;
								var v926 = u32();
								var v927 = f32();
								var v928 = f32();
								var v929 = f32();
								var v930 = f32();
								var v931 = f32();
								var v932 = f32();
								loop {
									let v933 = v918;
									let v934 = v919;
									let v935 = v920;
									let v936 = v921;
									let v937 = v922;
									let v938 = v923;
									let v939 = v924;
									let v940 = v925;
									let v941 = countTrailingZeros(v933);
									let v942 = v941 * 2u;
									let v943 = stack[v942 * 4u + 103u];
									let v944 = bitcast<f32>(v943);
									let v945 = stack[v942 * 4u + 104u];
									let v946 = bitcast<f32>(v945);
									let v947 = stack[v942 * 4u + 105u];
									let v948 = bitcast<f32>(v947);
									let v949 = stack[v942 * 4u + 106u];
									let v950 = stack[v942 * 4u + 107u];
									let v951 = bitcast<f32>(v950);
									let v952 = stack[v942 * 4u + 108u];
									let v953 = stack[v942 * 4u + 110u];
									let v954 = bitcast<f32>(v953);
									let v955 = max(bitcast<f32>(v949), 0f);
									let v956 = (1u << v941);
									var v957 = v955;
									var v958 = v940;
									if (v956 != v906) {
										var v959 = (v956 ^ v906);
										var v960 = v955;
										var v961 = v940;
										var v962 = f32();
										var v963 = f32();
										loop {
											let v964 = v959;
											let v965 = v960;
											let v966 = v961;
											let v967 = countTrailingZeros(v964);
											let v968 = v967 * 2u;
											let v969 = stack[v968 * 4u + 103u];
											let v970 = stack[v968 * 4u + 104u];
											let v971 = stack[v968 * 4u + 105u];
											let v972 = stack[v968 * 4u + 106u];
											let v973 = max((-(((v944 * bitcast<f32>(v969)) + (v946 * bitcast<f32>(v970))) + (v948 * bitcast<f32>(v971)))), 0f);
											let v974 = (v965 + (max(bitcast<f32>(v972), 0f) * v973));
											let v975 = select(v966, (v966 * (v973 + 1f)), (v967 > v941));
											let v976 = ((v964 + 4294967295u) & v964);
											if (v976 == 0u) {
												v962 = v974;
												v963 = v975;
												break;
											}
											else {
												v959 = v976;
												v960 = v974;
												v961 = v975;
												continue;
											}
										}
										v957 = v962;
										v958 = v963;
									}
									let v977 = (v951 * v958);
									let v978 = (v957 * 4f);
									let v979 = (v939 + (v955 * v978));
									let v980 = (v938 + (v944 * v978));
									let v981 = (v937 + (v946 * v978));
									let v982 = (v936 + (v948 * v978));
									var v983 = true;
									if (v933 != v906) {
										let v984 = v935 * 2u;
										let v985 = stack[v984 * 4u + 110u];
										let v986 = bitcast<f32>(v985);
										var v987 = bool();
										var v988 = true;
										if (v954 == v986) {
											let v989 = stack[v984 * 4u + 108u];
											var v990 = bool();
											var v991 = true;
											if (v952 != v989) {
												v990 = (v952 < v989);
												v991 = false;
											}
											var v992 = v990;
											if v991 {
												let v993 = stack[v984 * 4u + 103u];
												let v994 = stack[v984 * 4u + 104u];
												let v995 = stack[v984 * 4u + 105u];
												v992 = (((((v944 - bitcast<f32>(v993)) * 0.31f) - (v946 - bitcast<f32>(v994))) + ((v948 - bitcast<f32>(v995)) * 0.57f)) > 0f);
											}
											v987 = v992;
											v988 = false;
										}
										var v996 = v987;
										if v988 {
											v996 = (v954 < v986);
										}
										v983 = v996;
									}
									var v997 = v935;
									var v998 = v934;
									if v983 {
										v997 = v941;
										v998 = v978;
									}
									let v999 = ((v933 + 4294967295u) & v933);
									if (v999 == 0u) {
										v926 = v997;
										v927 = v998;
										v928 = v977;
										v929 = v979;
										v930 = v980;
										v931 = v981;
										v932 = v982;
										break;
									}
									else {
										v918 = v999;
										v919 = v998;
										v920 = v997;
										v921 = v982;
										v922 = v981;
										v923 = v980;
										v924 = v979;
										v925 = v977;
										continue;
									}
								}
								v911 = v928;
								v912 = v929;
								v913 = v930;
								v914 = v931;
								v915 = v932;
								v916 = v926;
								v917 = v927;
							}
							var v1000 = v907;
							var v1001 = v908;
							var v1002 = v905;
							var v1003 = v904;
							var v1004 = v903;
							var v1005 = v902;
							if ((v911 > 0.01f) & (v912 < v877)) {
								let v1006 = v916 * 2u;
								let v1007 = stack[v1006 * 4u + 103u];
								let v1008 = bitcast<f32>(v1007);
								let v1009 = stack[v1006 * 4u + 104u];
								let v1010 = bitcast<f32>(v1009);
								let v1011 = stack[v1006 * 4u + 105u];
								let v1012 = bitcast<f32>(v1011);
								let v1013 = stack[v1006 * 4u + 106u];
								let v1014 = bitcast<f32>(v1013);
								var v1015 = u32();
								var v1016 = f32();
								var v1017 = f32();
								var v1018 = f32();
								var v1019 = f32();
								var v1020 = f32();
								var v1021 = f32();
								var v1022 = f32();
								var v1023 = f32();
								var v1024 = f32();
								var v1025 = f32();
								var v1026 = true;
								if v880 {
									let v1027 = stack[v1006 * 4u + 109u];
									let v1028 = ((v1027 & 2097152u) == 0u);
									let v1029 = (!v1028);
									let v1030 = select(2f, 0.87f, v1028);
									let v1031 = neighbor_count_[v38];
									let v1032 = select((v1031 & 1073741823u), 0u, (v1031 == 4294967295u));
									let v1033 = neighbors_[v79 * 4u];
									let v1034 = neighbors_[v79 * 4u + 1u];
									let v1035 = neighbors_[v79 * 4u + 2u];
									let v1036 = neighbors_[v79 * 4u + 3u];
									var v1037 = 0u;
									if v85 {
										let v1038 = neighbors_[v883];
										v1037 = v1038;
									}
									var v1039 = 0u;
									var v1040 = 0u;
									var v1041 = 0f;
									var v1042 = 0f;
									var v1043 = 0f;
									var v1044 = 0f;
									var v1045 = 0f;
									var v1046 = 0f;
									var v1047 = 0f;
									var v1048 = 0f;
									var v1049 = 0f;
									var v1050 = 0f;
									if (v1032 != 0u) {
										let v1051 = ((v1032 + 4294967295u) / 6u);
										let v1052 = (v1051 + 1u);
										var v1053 = v1033;
										var v1054 = v1034;
										var v1055 = v1035;
										var v1056 = v1036;
										var v1057 = 0u;
										var v1058 = 1u;
										var v1059 = v1037;
										var v1060 = 0u;
										var v1061 = 0f;
										var v1062 = 0f;
										var v1063 = 0f;
										var v1064 = 0f;
										var v1065 = 0f;
										var v1066 = 0f;
										var v1067 = 0f;
										var v1068 = 0f;
										var v1069 = 0f;
										var v1070 = 0f;
										var v1071 = u32();
										var v1072 = f32();
										var v1073 = f32();
										var v1074 = f32();
										var v1075 = f32();
										var v1076 = f32();
										var v1077 = f32();
										var v1078 = f32();
										var v1079 = f32();
										var v1080 = f32();
										var v1081 = f32();
										loop {
											let v1082 = v1053;
											let v1083 = v1054;
											let v1084 = v1055;
											let v1085 = v1056;
											let v1086 = v1057;
											let v1087 = v1058;
											let v1088 = v1059;
											let v1089 = v1060;
											let v1090 = v1061;
											let v1091 = v1062;
											let v1092 = v1063;
											let v1093 = v1064;
											let v1094 = v1065;
											let v1095 = v1066;
											let v1096 = v1067;
											let v1097 = v1068;
											let v1098 = v1069;
											let v1099 = v1070;
											let v1100 = (v1082 & 2097151u);
											let v1101 = (rotate_in(v1083, v1082, 11u) & 2097151u);
											let v1102 = (v1083 >> 10u);
											let v1103 = (v1084 & 2097151u);
											let v1104 = (rotate_in(v1085, v1084, 11u) & 2097151u);
											let v1105 = (v1085 >> 10u);
											var v1106 = v1100;
											var v1107 = v1101;
											var v1108 = v1102;
											var v1109 = v1103;
											var v1110 = v1104;
											var v1111 = v1105;
											if (v1088 != 0u) {
												v1106 = (((v1088 << 21u) & 31457280u) | v1100);
												v1107 = (((v1088 << 17u) & 31457280u) | v1101);
												v1108 = (((v1088 << 13u) & 31457280u) | v1102);
												v1109 = (((v1088 << 9u) & 31457280u) | v1103);
												v1110 = (((v1088 << 5u) & 31457280u) | v1104);
												v1111 = (((v1088 << 1u) & 31457280u) | v1105);
											}
											let v1112 = (v1086 + 6u);
											var v1113 = v1082;
											var v1114 = v1083;
											var v1115 = v1084;
											var v1116 = v1085;
											var v1117 = v1088;
											if (v1112 < v1032) {
												let v1118 = v79 + (v1087 * v84);
												let v1119 = neighbors_[v1118 * 4u];
												let v1120 = neighbors_[v1118 * 4u + 1u];
												let v1121 = neighbors_[v1118 * 4u + 2u];
												let v1122 = neighbors_[v1118 * 4u + 3u];
												var v1123 = 0u;
												if v85 {
													let v1124 = v888 + ((v1087 + v884) * v84);
													let v1125 = neighbors_[v1124];
													v1123 = v1125;
												}
												v1113 = v1119;
												v1114 = v1120;
												v1115 = v1121;
												v1116 = v1122;
												v1117 = v1123;
											}
											let v1126 = v51 + v1106;
											let v1127 = pressure_point_[v1126];
											let v1128 = bitcast<f32>(v1127.w);
											let v1129 = (bitcast<f32>(v1127.x) - v54);
											let v1130 = (bitcast<f32>(v1127.y) - v55);
											let v1131 = (bitcast<f32>(v1127.z) - v56);
											let v1132 = v885 + v1106;
											let v1133 = nearest_walls_[v1132];
											let v1134 = bitcast<f32>(v1133.x);
											let v1135 = bitcast<f32>(v1133.y);
											let v1136 = bitcast<f32>(v1133.z);
											let v1137 = bitcast<f32>(v1133.w);
											let v1138 = (((v1008 * v1129) + (v1010 * v1130)) + (v1012 * v1131));
											let v1139 = select(0f, 1f, ((((v1008 * v1134) + (v1010 * v1135)) + (v1012 * v1136)) > v1030));
											let v1140 = max(v1139, select(0f, 1f, ((((v1134 * v1134) + (v1135 * v1135)) + (v1136 * v1136)) < 0.5f)));
											var v1141 = v1089;
											if (v1140 < 1f) {
												stack[v1089] = v1106;
												v1141 = (v1089 + 1u);
											}
											let v1142 = (v1137 - (v1014 + v1138));
											let v1143 = max(v1142, (v1142 * v1139));
											let v1144 = min(max((1f - (v879 * sqrt(max(((v912 + (((v1129 * (v913 + v1129)) + (v1130 * (v914 + v1130))) + (v1131 * (v915 + v1131)))) + (v917 * v1143)), 0f)))), 0f), 1f);
											let v1145 = (0.5f - v1144);
											let v1146 = ((v1145 * ((v1145 * ((v1145 * ((v1145 * ((v1145 * ((v1145 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1147 = (v1140 * ((v1144 * v1144) * v1146));
											let v1148 = (v1097 + v1147);
											let v1149 = (v1098 + (v1129 * v1147));
											let v1150 = (v1099 + (v1130 * v1147));
											let v1151 = (v1091 + (v1131 * v1147));
											let v1152 = (v1090 + (v1143 * v1147));
											let v1153 = ((v58 * v1147) + (v1128 * v1147));
											let v1154 = (v1096 + v1153);
											let v1155 = (v1095 + (v1129 * v1153));
											let v1156 = (v1094 + (v1130 * v1153));
											let v1157 = (v1093 + (v1131 * v1153));
											let v1158 = (v1092 + (v1143 * v1153));
											let v1159 = v51 + v1107;
											let v1160 = pressure_point_[v1159];
											let v1161 = bitcast<f32>(v1160.w);
											let v1162 = (bitcast<f32>(v1160.x) - v54);
											let v1163 = (bitcast<f32>(v1160.y) - v55);
											let v1164 = (bitcast<f32>(v1160.z) - v56);
											let v1165 = v885 + v1107;
											let v1166 = nearest_walls_[v1165];
											let v1167 = bitcast<f32>(v1166.x);
											let v1168 = bitcast<f32>(v1166.y);
											let v1169 = bitcast<f32>(v1166.z);
											let v1170 = bitcast<f32>(v1166.w);
											let v1171 = (((v1008 * v1162) + (v1010 * v1163)) + (v1012 * v1164));
											let v1172 = select(0f, 1f, ((((v1008 * v1167) + (v1010 * v1168)) + (v1012 * v1169)) > v1030));
											let v1173 = max(v1172, select(0f, 1f, ((((v1167 * v1167) + (v1168 * v1168)) + (v1169 * v1169)) < 0.5f)));
											var v1174 = v1141;
											if (v1173 < 1f) {
												stack[v1141] = v1107;
												v1174 = (v1141 + 1u);
											}
											let v1175 = (v1170 - (v1014 + v1171));
											let v1176 = max(v1175, (v1175 * v1172));
											let v1177 = min(max((1f - (v879 * sqrt(max(((v912 + (((v1162 * (v913 + v1162)) + (v1163 * (v914 + v1163))) + (v1164 * (v915 + v1164)))) + (v917 * v1176)), 0f)))), 0f), 1f);
											let v1178 = (0.5f - v1177);
											let v1179 = ((v1178 * ((v1178 * ((v1178 * ((v1178 * ((v1178 * ((v1178 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1180 = (v1173 * ((v1177 * v1177) * v1179));
											let v1181 = (v1148 + v1180);
											let v1182 = (v1149 + (v1162 * v1180));
											let v1183 = (v1150 + (v1163 * v1180));
											let v1184 = (v1151 + (v1164 * v1180));
											let v1185 = (v1152 + (v1176 * v1180));
											let v1186 = ((v58 * v1180) + (v1161 * v1180));
											let v1187 = (v1154 + v1186);
											let v1188 = (v1155 + (v1162 * v1186));
											let v1189 = (v1156 + (v1163 * v1186));
											let v1190 = (v1157 + (v1164 * v1186));
											let v1191 = (v1158 + (v1176 * v1186));
											let v1192 = v51 + v1108;
											let v1193 = pressure_point_[v1192];
											let v1194 = bitcast<f32>(v1193.w);
											let v1195 = (bitcast<f32>(v1193.x) - v54);
											let v1196 = (bitcast<f32>(v1193.y) - v55);
											let v1197 = (bitcast<f32>(v1193.z) - v56);
											let v1198 = v885 + v1108;
											let v1199 = nearest_walls_[v1198];
											let v1200 = bitcast<f32>(v1199.x);
											let v1201 = bitcast<f32>(v1199.y);
											let v1202 = bitcast<f32>(v1199.z);
											let v1203 = bitcast<f32>(v1199.w);
											let v1204 = (((v1008 * v1195) + (v1010 * v1196)) + (v1012 * v1197));
											let v1205 = select(0f, 1f, ((((v1008 * v1200) + (v1010 * v1201)) + (v1012 * v1202)) > v1030));
											let v1206 = max(v1205, select(0f, 1f, ((((v1200 * v1200) + (v1201 * v1201)) + (v1202 * v1202)) < 0.5f)));
											var v1207 = v1174;
											if (v1206 < 1f) {
												stack[v1174] = v1108;
												v1207 = (v1174 + 1u);
											}
											let v1208 = (v1203 - (v1014 + v1204));
											let v1209 = max(v1208, (v1208 * v1205));
											let v1210 = min(max((1f - (v879 * sqrt(max(((v912 + (((v1195 * (v913 + v1195)) + (v1196 * (v914 + v1196))) + (v1197 * (v915 + v1197)))) + (v917 * v1209)), 0f)))), 0f), 1f);
											let v1211 = (0.5f - v1210);
											let v1212 = ((v1211 * ((v1211 * ((v1211 * ((v1211 * ((v1211 * ((v1211 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1213 = (v1206 * ((v1210 * v1210) * v1212));
											let v1214 = (v1181 + v1213);
											let v1215 = (v1182 + (v1195 * v1213));
											let v1216 = (v1183 + (v1196 * v1213));
											let v1217 = (v1184 + (v1197 * v1213));
											let v1218 = (v1185 + (v1209 * v1213));
											let v1219 = ((v58 * v1213) + (v1194 * v1213));
											let v1220 = (v1187 + v1219);
											let v1221 = (v1188 + (v1195 * v1219));
											let v1222 = (v1189 + (v1196 * v1219));
											let v1223 = (v1190 + (v1197 * v1219));
											let v1224 = (v1191 + (v1209 * v1219));
											let v1225 = v51 + v1109;
											let v1226 = pressure_point_[v1225];
											let v1227 = bitcast<f32>(v1226.w);
											let v1228 = (bitcast<f32>(v1226.x) - v54);
											let v1229 = (bitcast<f32>(v1226.y) - v55);
											let v1230 = (bitcast<f32>(v1226.z) - v56);
											let v1231 = v885 + v1109;
											let v1232 = nearest_walls_[v1231];
											let v1233 = bitcast<f32>(v1232.x);
											let v1234 = bitcast<f32>(v1232.y);
											let v1235 = bitcast<f32>(v1232.z);
											let v1236 = bitcast<f32>(v1232.w);
											let v1237 = (((v1008 * v1228) + (v1010 * v1229)) + (v1012 * v1230));
											let v1238 = select(0f, 1f, ((((v1008 * v1233) + (v1010 * v1234)) + (v1012 * v1235)) > v1030));
											let v1239 = max(v1238, select(0f, 1f, ((((v1233 * v1233) + (v1234 * v1234)) + (v1235 * v1235)) < 0.5f)));
											var v1240 = v1207;
											if (v1239 < 1f) {
												stack[v1207] = v1109;
												v1240 = (v1207 + 1u);
											}
											let v1241 = (v1236 - (v1014 + v1237));
											let v1242 = max(v1241, (v1241 * v1238));
											let v1243 = min(max((1f - (v879 * sqrt(max(((v912 + (((v1228 * (v913 + v1228)) + (v1229 * (v914 + v1229))) + (v1230 * (v915 + v1230)))) + (v917 * v1242)), 0f)))), 0f), 1f);
											let v1244 = (0.5f - v1243);
											let v1245 = ((v1244 * ((v1244 * ((v1244 * ((v1244 * ((v1244 * ((v1244 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1246 = (v1239 * ((v1243 * v1243) * v1245));
											let v1247 = (v1214 + v1246);
											let v1248 = (v1215 + (v1228 * v1246));
											let v1249 = (v1216 + (v1229 * v1246));
											let v1250 = (v1217 + (v1230 * v1246));
											let v1251 = (v1218 + (v1242 * v1246));
											let v1252 = ((v58 * v1246) + (v1227 * v1246));
											let v1253 = (v1220 + v1252);
											let v1254 = (v1221 + (v1228 * v1252));
											let v1255 = (v1222 + (v1229 * v1252));
											let v1256 = (v1223 + (v1230 * v1252));
											let v1257 = (v1224 + (v1242 * v1252));
											let v1258 = v51 + v1110;
											let v1259 = pressure_point_[v1258];
											let v1260 = bitcast<f32>(v1259.w);
											let v1261 = (bitcast<f32>(v1259.x) - v54);
											let v1262 = (bitcast<f32>(v1259.y) - v55);
											let v1263 = (bitcast<f32>(v1259.z) - v56);
											let v1264 = v885 + v1110;
											let v1265 = nearest_walls_[v1264];
											let v1266 = bitcast<f32>(v1265.x);
											let v1267 = bitcast<f32>(v1265.y);
											let v1268 = bitcast<f32>(v1265.z);
											let v1269 = bitcast<f32>(v1265.w);
											let v1270 = (((v1008 * v1261) + (v1010 * v1262)) + (v1012 * v1263));
											let v1271 = select(0f, 1f, ((((v1008 * v1266) + (v1010 * v1267)) + (v1012 * v1268)) > v1030));
											let v1272 = max(v1271, select(0f, 1f, ((((v1266 * v1266) + (v1267 * v1267)) + (v1268 * v1268)) < 0.5f)));
											var v1273 = v1240;
											if (v1272 < 1f) {
												stack[v1240] = v1110;
												v1273 = (v1240 + 1u);
											}
											let v1274 = (v1269 - (v1014 + v1270));
											let v1275 = max(v1274, (v1274 * v1271));
											let v1276 = min(max((1f - (v879 * sqrt(max(((v912 + (((v1261 * (v913 + v1261)) + (v1262 * (v914 + v1262))) + (v1263 * (v915 + v1263)))) + (v917 * v1275)), 0f)))), 0f), 1f);
											let v1277 = (0.5f - v1276);
											let v1278 = ((v1277 * ((v1277 * ((v1277 * ((v1277 * ((v1277 * ((v1277 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1279 = (v1272 * ((v1276 * v1276) * v1278));
											let v1280 = (v1247 + v1279);
											let v1281 = (v1248 + (v1261 * v1279));
											let v1282 = (v1249 + (v1262 * v1279));
											let v1283 = (v1250 + (v1263 * v1279));
											let v1284 = (v1251 + (v1275 * v1279));
											let v1285 = ((v58 * v1279) + (v1260 * v1279));
											let v1286 = (v1253 + v1285);
											let v1287 = (v1254 + (v1261 * v1285));
											let v1288 = (v1255 + (v1262 * v1285));
											let v1289 = (v1256 + (v1263 * v1285));
											let v1290 = (v1257 + (v1275 * v1285));
											let v1291 = v51 + v1111;
											let v1292 = pressure_point_[v1291];
											let v1293 = bitcast<f32>(v1292.w);
											let v1294 = (bitcast<f32>(v1292.x) - v54);
											let v1295 = (bitcast<f32>(v1292.y) - v55);
											let v1296 = (bitcast<f32>(v1292.z) - v56);
											let v1297 = v885 + v1111;
											let v1298 = nearest_walls_[v1297];
											let v1299 = bitcast<f32>(v1298.x);
											let v1300 = bitcast<f32>(v1298.y);
											let v1301 = bitcast<f32>(v1298.z);
											let v1302 = bitcast<f32>(v1298.w);
											let v1303 = (((v1008 * v1294) + (v1010 * v1295)) + (v1012 * v1296));
											let v1304 = select(0f, 1f, ((((v1008 * v1299) + (v1010 * v1300)) + (v1012 * v1301)) > v1030));
											let v1305 = max(v1304, select(0f, 1f, ((((v1299 * v1299) + (v1300 * v1300)) + (v1301 * v1301)) < 0.5f)));
											var v1306 = v1273;
											if (v1305 < 1f) {
												stack[v1273] = v1111;
												v1306 = (v1273 + 1u);
											}
											let v1307 = (v1302 - (v1014 + v1303));
											let v1308 = max(v1307, (v1307 * v1304));
											let v1309 = min(max((1f - (v879 * sqrt(max(((v912 + (((v1294 * (v913 + v1294)) + (v1295 * (v914 + v1295))) + (v1296 * (v915 + v1296)))) + (v917 * v1308)), 0f)))), 0f), 1f);
											let v1310 = (0.5f - v1309);
											let v1311 = ((v1310 * ((v1310 * ((v1310 * ((v1310 * ((v1310 * ((v1310 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1312 = (v1305 * ((v1309 * v1309) * v1311));
											let v1313 = (v1280 + v1312);
											let v1314 = (v1281 + (v1294 * v1312));
											let v1315 = (v1282 + (v1295 * v1312));
											let v1316 = (v1283 + (v1296 * v1312));
											let v1317 = (v1284 + (v1308 * v1312));
											let v1318 = ((v58 * v1312) + (v1293 * v1312));
											let v1319 = (v1286 + v1318);
											let v1320 = (v1287 + (v1294 * v1318));
											let v1321 = (v1288 + (v1295 * v1318));
											let v1322 = (v1289 + (v1296 * v1318));
											let v1323 = (v1290 + (v1308 * v1318));
											if (v1087 == v1052) {
												v1071 = v1306;
												v1072 = v1313;
												v1073 = v1314;
												v1074 = v1315;
												v1075 = v1316;
												v1076 = v1317;
												v1077 = v1319;
												v1078 = v1320;
												v1079 = v1321;
												v1080 = v1322;
												v1081 = v1323;
												break;
											}
											else {
												v1053 = v1113;
												v1054 = v1114;
												v1055 = v1115;
												v1056 = v1116;
												v1057 = v1112;
												v1058 = (v1087 + 1u);
												v1059 = v1117;
												v1060 = v1306;
												v1061 = v1317;
												v1062 = v1316;
												v1063 = v1323;
												v1064 = v1322;
												v1065 = v1321;
												v1066 = v1320;
												v1067 = v1319;
												v1068 = v1313;
												v1069 = v1314;
												v1070 = v1315;
												continue;
											}
										}
										v1039 = ((v1051 * 6u) + 6u);
										v1040 = v1071;
										v1041 = v1076;
										v1042 = v1075;
										v1043 = v1081;
										v1044 = v1080;
										v1045 = v1079;
										v1046 = v1078;
										v1047 = v1077;
										v1048 = v1072;
										v1049 = v1073;
										v1050 = v1074;
									}
									let v1324 = (v1039 - v1032);
									var v1325 = v1041;
									var v1326 = v1042;
									var v1327 = v1043;
									var v1328 = v1044;
									var v1329 = v1045;
									var v1330 = v1046;
									var v1331 = v1047;
									var v1332 = v1048;
									var v1333 = v1049;
									var v1334 = v1050;
									if (v1040 != 0u) {
										let v1335 = (v906 == 1u);
										var v1336 = 0u;
										var v1337 = v1041;
										var v1338 = v1042;
										var v1339 = v1043;
										var v1340 = v1044;
										var v1341 = v1045;
										var v1342 = v1046;
										var v1343 = v1047;
										var v1344 = v1048;
										var v1345 = v1049;
										var v1346 = v1050;
										var v1347 = f32();
										var v1348 = f32();
										var v1349 = f32();
										var v1350 = f32();
										var v1351 = f32();
										var v1352 = f32();
										var v1353 = f32();
										var v1354 = f32();
										var v1355 = f32();
										var v1356 = f32();
										loop {
											let v1357 = v1336;
											let v1358 = v1337;
											let v1359 = v1338;
											let v1360 = v1339;
											let v1361 = v1340;
											let v1362 = v1341;
											let v1363 = v1342;
											let v1364 = v1343;
											let v1365 = v1344;
											let v1366 = v1345;
											let v1367 = v1346;
											let v1368 = stack[v1357];
											let v1369 = v51 + v1368;
											let v1370 = pressure_point_[v1369];
											let v1371 = bitcast<f32>(v1370.w);
											let v1372 = (bitcast<f32>(v1370.x) - v54);
											let v1373 = (bitcast<f32>(v1370.y) - v55);
											let v1374 = (bitcast<f32>(v1370.z) - v56);
											let v1375 = v885 + v1368;
											let v1376 = nearest_walls_[v1375];
											let v1377 = bitcast<f32>(v1376.x);
											let v1378 = bitcast<f32>(v1376.y);
											let v1379 = bitcast<f32>(v1376.z);
											let v1380 = bitcast<f32>(v1376.w);
											let v1381 = v886 + v1368;
											let v1382 = nearest_walls_[v1381];
											let v1383 = bitcast<f32>(v1382.x);
											let v1384 = bitcast<f32>(v1382.y);
											let v1385 = bitcast<f32>(v1382.z);
											let v1386 = bitcast<f32>(v1382.w);
											let v1387 = (((v1008 * v1377) + (v1010 * v1378)) + (v1012 * v1379));
											var v1388 = v1387;
											if v1029 {
												v1388 = max(v1387, select((-1f), 1f, (((((v1377 * v1377) + (v1378 * v1378)) + (v1379 * v1379)) + (-1.01f)) > 0f)));
											}
											let v1389 = (v1380 - (v1014 + (((v1008 * v1372) + (v1010 * v1373)) + (v1012 * v1374))));
											let v1390 = (((v1008 * v1383) + (v1010 * v1384)) + (v1012 * v1385));
											var v1391 = v1390;
											if v1029 {
												v1391 = max(v1390, select((-1f), 1f, (((((v1383 * v1383) + (v1384 * v1384)) + (v1385 * v1385)) + (-1.01f)) > 0f)));
											}
											let v1392 = max(v1388, v1391);
											let v1393 = select(0f, 1f, ((v1392 + (-0.48f)) > 0f));
											let v1394 = (v1389 + (((v1386 - v1380) * select(0f, 1f, (v1392 > v1388))) * v1393));
											let v1395 = max(v1394, (v1393 * v1394));
											var v1396 = v1367;
											var v1397 = v1366;
											var v1398 = v1365;
											var v1399 = v1364;
											var v1400 = v1363;
											var v1401 = v1362;
											var v1402 = v1361;
											var v1403 = v1360;
											var v1404 = v1359;
											var v1405 = v1358;
											var v1406 = 0f;
											if v1335 {
												let v1407 = (min(max(((v1388 + (-0.42f)) * 16.666666f), 0f), 1f) * select(0f, 1f, (v1395 > v1389)));
												var v1408 = v1358;
												var v1409 = v1359;
												var v1410 = v1360;
												var v1411 = v1361;
												var v1412 = v1362;
												var v1413 = v1363;
												var v1414 = v1364;
												var v1415 = v1365;
												var v1416 = v1366;
												var v1417 = v1367;
												if (v1407 > 0f) {
													let v1418 = min(max((1f - (v879 * sqrt(max(((v912 + (((v1372 * (v913 + v1372)) + (v1373 * (v914 + v1373))) + (v1374 * (v915 + v1374)))) + (v917 * v1389)), 0f)))), 0f), 1f);
													let v1419 = (0.5f - v1418);
													let v1420 = ((v1419 * ((v1419 * ((v1419 * ((v1419 * ((v1419 * ((v1419 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
													let v1421 = (((v1418 * v1418) * v1420) * v1407);
													let v1422 = ((v58 * v1421) + (v1371 * v1421));
													v1408 = (v1358 + (v1389 * v1421));
													v1409 = (v1359 + (v1374 * v1421));
													v1410 = (v1360 + (v1389 * v1422));
													v1411 = (v1361 + (v1374 * v1422));
													v1412 = (v1362 + (v1373 * v1422));
													v1413 = (v1363 + (v1372 * v1422));
													v1414 = (v1364 + v1422);
													v1415 = (v1365 + v1421);
													v1416 = (v1366 + (v1372 * v1421));
													v1417 = (v1367 + (v1373 * v1421));
												}
												v1396 = v1417;
												v1397 = v1416;
												v1398 = v1415;
												v1399 = v1414;
												v1400 = v1413;
												v1401 = v1412;
												v1402 = v1411;
												v1403 = v1410;
												v1404 = v1409;
												v1405 = v1408;
												v1406 = v1407;
											}
											let v1423 = min(max((1f - (v879 * sqrt(max(((v912 + (((v1372 * (v913 + v1372)) + (v1373 * (v914 + v1373))) + (v1374 * (v915 + v1374)))) + (v917 * v1395)), 0f)))), 0f), 1f);
											let v1424 = (0.5f - v1423);
											let v1425 = ((v1424 * ((v1424 * ((v1424 * ((v1424 * ((v1424 * ((v1424 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1426 = (((v1423 * v1423) * v1425) * (1f - v1406));
											let v1427 = (v1398 + v1426);
											let v1428 = (v1397 + (v1372 * v1426));
											let v1429 = (v1396 + (v1373 * v1426));
											let v1430 = (v1404 + (v1374 * v1426));
											let v1431 = (v1405 + (v1395 * v1426));
											let v1432 = ((v58 * v1426) + (v1371 * v1426));
											let v1433 = (v1399 + v1432);
											let v1434 = (v1400 + (v1372 * v1432));
											let v1435 = (v1401 + (v1373 * v1432));
											let v1436 = (v1402 + (v1374 * v1432));
											let v1437 = (v1403 + (v1395 * v1432));
											let v1438 = (v1357 + 1u);
											if (v1438 == v1040) {
												v1347 = v1427;
												v1348 = v1428;
												v1349 = v1429;
												v1350 = v1430;
												v1351 = v1431;
												v1352 = v1433;
												v1353 = v1434;
												v1354 = v1435;
												v1355 = v1436;
												v1356 = v1437;
												break;
											}
											else {
												v1336 = v1438;
												v1337 = v1431;
												v1338 = v1430;
												v1339 = v1437;
												v1340 = v1436;
												v1341 = v1435;
												v1342 = v1434;
												v1343 = v1433;
												v1344 = v1427;
												v1345 = v1428;
												v1346 = v1429;
												continue;
											}
										}
										v1325 = v1351;
										v1326 = v1350;
										v1327 = v1356;
										v1328 = v1355;
										v1329 = v1354;
										v1330 = v1353;
										v1331 = v1352;
										v1332 = v1347;
										v1333 = v1348;
										v1334 = v1349;
									}
									v1015 = v1324;
									v1016 = v1325;
									v1017 = v1326;
									v1018 = v1327;
									v1019 = v1328;
									v1020 = v1329;
									v1021 = v1330;
									v1022 = v1331;
									v1023 = v1332;
									v1024 = v1333;
									v1025 = v1334;
									v1026 = false;
								}
								var v1439 = v1015;
								var v1440 = v1016;
								var v1441 = v1017;
								var v1442 = v1018;
								var v1443 = v1019;
								var v1444 = v1020;
								var v1445 = v1021;
								var v1446 = v1022;
								var v1447 = v1023;
								var v1448 = v1024;
								var v1449 = v1025;
								if v1026 {
									let v1450 = neighbor_count_[v38];
									let v1451 = select((v1450 & 1073741823u), 0u, (v1450 == 4294967295u));
									let v1452 = neighbors_[v79 * 4u];
									let v1453 = neighbors_[v79 * 4u + 1u];
									let v1454 = neighbors_[v79 * 4u + 2u];
									let v1455 = neighbors_[v79 * 4u + 3u];
									var v1456 = 0u;
									if v85 {
										let v1457 = neighbors_[v883];
										v1456 = v1457;
									}
									var v1458 = 0u;
									var v1459 = 0f;
									var v1460 = 0f;
									var v1461 = 0f;
									var v1462 = 0f;
									var v1463 = 0f;
									var v1464 = 0f;
									var v1465 = 0f;
									var v1466 = 0f;
									var v1467 = 0f;
									var v1468 = 0f;
									if (v1451 != 0u) {
										let v1469 = ((v1451 + 4294967295u) / 6u);
										let v1470 = (v1469 + 1u);
										var v1471 = v1452;
										var v1472 = v1453;
										var v1473 = v1454;
										var v1474 = v1455;
										var v1475 = 0u;
										var v1476 = 1u;
										var v1477 = v1456;
										var v1478 = 0f;
										var v1479 = 0f;
										var v1480 = 0f;
										var v1481 = 0f;
										var v1482 = 0f;
										var v1483 = 0f;
										var v1484 = 0f;
										var v1485 = 0f;
										var v1486 = 0f;
										var v1487 = 0f;
										var v1488 = f32();
										var v1489 = f32();
										var v1490 = f32();
										var v1491 = f32();
										var v1492 = f32();
										var v1493 = f32();
										var v1494 = f32();
										var v1495 = f32();
										var v1496 = f32();
										var v1497 = f32();
										loop {
											let v1498 = v1471;
											let v1499 = v1472;
											let v1500 = v1473;
											let v1501 = v1474;
											let v1502 = v1475;
											let v1503 = v1476;
											let v1504 = v1477;
											let v1505 = v1478;
											let v1506 = v1479;
											let v1507 = v1480;
											let v1508 = v1481;
											let v1509 = v1482;
											let v1510 = v1483;
											let v1511 = v1484;
											let v1512 = v1485;
											let v1513 = v1486;
											let v1514 = v1487;
											let v1515 = (v1498 & 2097151u);
											let v1516 = (rotate_in(v1499, v1498, 11u) & 2097151u);
											let v1517 = (v1499 >> 10u);
											let v1518 = (v1500 & 2097151u);
											let v1519 = (rotate_in(v1501, v1500, 11u) & 2097151u);
											let v1520 = (v1501 >> 10u);
											var v1521 = v1515;
											var v1522 = v1516;
											var v1523 = v1517;
											var v1524 = v1518;
											var v1525 = v1519;
											var v1526 = v1520;
											if (v1504 != 0u) {
												v1521 = (((v1504 << 21u) & 31457280u) | v1515);
												v1522 = (((v1504 << 17u) & 31457280u) | v1516);
												v1523 = (((v1504 << 13u) & 31457280u) | v1517);
												v1524 = (((v1504 << 9u) & 31457280u) | v1518);
												v1525 = (((v1504 << 5u) & 31457280u) | v1519);
												v1526 = (((v1504 << 1u) & 31457280u) | v1520);
											}
											let v1527 = (v1502 + 6u);
											var v1528 = v1498;
											var v1529 = v1499;
											var v1530 = v1500;
											var v1531 = v1501;
											var v1532 = v1504;
											if (v1527 < v1451) {
												let v1533 = v79 + (v1503 * v84);
												let v1534 = neighbors_[v1533 * 4u];
												let v1535 = neighbors_[v1533 * 4u + 1u];
												let v1536 = neighbors_[v1533 * 4u + 2u];
												let v1537 = neighbors_[v1533 * 4u + 3u];
												var v1538 = 0u;
												if v85 {
													let v1539 = v888 + ((v1503 + v884) * v84);
													let v1540 = neighbors_[v1539];
													v1538 = v1540;
												}
												v1528 = v1534;
												v1529 = v1535;
												v1530 = v1536;
												v1531 = v1537;
												v1532 = v1538;
											}
											let v1541 = v51 + v1521;
											let v1542 = pressure_point_[v1541];
											let v1543 = (bitcast<f32>(v1542.x) - v54);
											let v1544 = (bitcast<f32>(v1542.y) - v55);
											let v1545 = (bitcast<f32>(v1542.z) - v56);
											let v1546 = min(max((1f - (v879 * sqrt(max((v912 + (((v1543 * (v913 + v1543)) + (v1544 * (v914 + v1544))) + (v1545 * (v915 + v1545)))), 0f)))), 0f), 1f);
											let v1547 = (0.5f - v1546);
											let v1548 = ((v1547 * ((v1547 * ((v1547 * ((v1547 * ((v1547 * ((v1547 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1549 = ((v1546 * v1546) * v1548);
											let v1550 = ((v58 * v1549) + (bitcast<f32>(v1542.w) * v1549));
											let v1551 = v51 + v1522;
											let v1552 = pressure_point_[v1551];
											let v1553 = (bitcast<f32>(v1552.x) - v54);
											let v1554 = (bitcast<f32>(v1552.y) - v55);
											let v1555 = (bitcast<f32>(v1552.z) - v56);
											let v1556 = min(max((1f - (v879 * sqrt(max((v912 + (((v1553 * (v913 + v1553)) + (v1554 * (v914 + v1554))) + (v1555 * (v915 + v1555)))), 0f)))), 0f), 1f);
											let v1557 = (0.5f - v1556);
											let v1558 = ((v1557 * ((v1557 * ((v1557 * ((v1557 * ((v1557 * ((v1557 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1559 = ((v1556 * v1556) * v1558);
											let v1560 = ((v58 * v1559) + (bitcast<f32>(v1552.w) * v1559));
											let v1561 = v51 + v1523;
											let v1562 = pressure_point_[v1561];
											let v1563 = (bitcast<f32>(v1562.x) - v54);
											let v1564 = (bitcast<f32>(v1562.y) - v55);
											let v1565 = (bitcast<f32>(v1562.z) - v56);
											let v1566 = min(max((1f - (v879 * sqrt(max((v912 + (((v1563 * (v913 + v1563)) + (v1564 * (v914 + v1564))) + (v1565 * (v915 + v1565)))), 0f)))), 0f), 1f);
											let v1567 = (0.5f - v1566);
											let v1568 = ((v1567 * ((v1567 * ((v1567 * ((v1567 * ((v1567 * ((v1567 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1569 = ((v1566 * v1566) * v1568);
											let v1570 = ((v58 * v1569) + (bitcast<f32>(v1562.w) * v1569));
											let v1571 = v51 + v1524;
											let v1572 = pressure_point_[v1571];
											let v1573 = (bitcast<f32>(v1572.x) - v54);
											let v1574 = (bitcast<f32>(v1572.y) - v55);
											let v1575 = (bitcast<f32>(v1572.z) - v56);
											let v1576 = min(max((1f - (v879 * sqrt(max((v912 + (((v1573 * (v913 + v1573)) + (v1574 * (v914 + v1574))) + (v1575 * (v915 + v1575)))), 0f)))), 0f), 1f);
											let v1577 = (0.5f - v1576);
											let v1578 = ((v1577 * ((v1577 * ((v1577 * ((v1577 * ((v1577 * ((v1577 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1579 = ((v1576 * v1576) * v1578);
											let v1580 = ((v58 * v1579) + (bitcast<f32>(v1572.w) * v1579));
											let v1581 = v51 + v1525;
											let v1582 = pressure_point_[v1581];
											let v1583 = (bitcast<f32>(v1582.x) - v54);
											let v1584 = (bitcast<f32>(v1582.y) - v55);
											let v1585 = (bitcast<f32>(v1582.z) - v56);
											let v1586 = min(max((1f - (v879 * sqrt(max((v912 + (((v1583 * (v913 + v1583)) + (v1584 * (v914 + v1584))) + (v1585 * (v915 + v1585)))), 0f)))), 0f), 1f);
											let v1587 = (0.5f - v1586);
											let v1588 = ((v1587 * ((v1587 * ((v1587 * ((v1587 * ((v1587 * ((v1587 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1589 = ((v1586 * v1586) * v1588);
											let v1590 = ((v58 * v1589) + (bitcast<f32>(v1582.w) * v1589));
											let v1591 = v51 + v1526;
											let v1592 = pressure_point_[v1591];
											let v1593 = (bitcast<f32>(v1592.x) - v54);
											let v1594 = (bitcast<f32>(v1592.y) - v55);
											let v1595 = (bitcast<f32>(v1592.z) - v56);
											let v1596 = min(max((1f - (v879 * sqrt(max((v912 + (((v1593 * (v913 + v1593)) + (v1594 * (v914 + v1594))) + (v1595 * (v915 + v1595)))), 0f)))), 0f), 1f);
											let v1597 = (0.5f - v1596);
											let v1598 = ((v1597 * ((v1597 * ((v1597 * ((v1597 * ((v1597 * ((v1597 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
											let v1599 = ((v1596 * v1596) * v1598);
											let v1600 = ((((((v1512 + v1549) + v1559) + v1569) + v1579) + v1589) + v1599);
											let v1601 = ((((((v1513 + (v1543 * v1549)) + (v1553 * v1559)) + (v1563 * v1569)) + (v1573 * v1579)) + (v1583 * v1589)) + (v1593 * v1599));
											let v1602 = ((((((v1514 + (v1544 * v1549)) + (v1554 * v1559)) + (v1564 * v1569)) + (v1574 * v1579)) + (v1584 * v1589)) + (v1594 * v1599));
											let v1603 = ((((((v1506 + (v1545 * v1549)) + (v1555 * v1559)) + (v1565 * v1569)) + (v1575 * v1579)) + (v1585 * v1589)) + (v1595 * v1599));
											let v1604 = ((((((v1505 + (v1549 * 0f)) + (v1559 * 0f)) + (v1569 * 0f)) + (v1579 * 0f)) + (v1589 * 0f)) + (v1599 * 0f));
											let v1605 = ((v58 * v1599) + (bitcast<f32>(v1592.w) * v1599));
											let v1606 = ((((((v1511 + v1550) + v1560) + v1570) + v1580) + v1590) + v1605);
											let v1607 = ((((((v1510 + (v1543 * v1550)) + (v1553 * v1560)) + (v1563 * v1570)) + (v1573 * v1580)) + (v1583 * v1590)) + (v1593 * v1605));
											let v1608 = ((((((v1509 + (v1544 * v1550)) + (v1554 * v1560)) + (v1564 * v1570)) + (v1574 * v1580)) + (v1584 * v1590)) + (v1594 * v1605));
											let v1609 = ((((((v1508 + (v1545 * v1550)) + (v1555 * v1560)) + (v1565 * v1570)) + (v1575 * v1580)) + (v1585 * v1590)) + (v1595 * v1605));
											let v1610 = ((((((v1507 + (v1550 * 0f)) + (v1560 * 0f)) + (v1570 * 0f)) + (v1580 * 0f)) + (v1590 * 0f)) + (v1605 * 0f));
											if (v1503 == v1470) {
												v1488 = v1600;
												v1489 = v1601;
												v1490 = v1602;
												v1491 = v1603;
												v1492 = v1604;
												v1493 = v1606;
												v1494 = v1607;
												v1495 = v1608;
												v1496 = v1609;
												v1497 = v1610;
												break;
											}
											else {
												v1471 = v1528;
												v1472 = v1529;
												v1473 = v1530;
												v1474 = v1531;
												v1475 = v1527;
												v1476 = (v1503 + 1u);
												v1477 = v1532;
												v1478 = v1604;
												v1479 = v1603;
												v1480 = v1610;
												v1481 = v1609;
												v1482 = v1608;
												v1483 = v1607;
												v1484 = v1606;
												v1485 = v1600;
												v1486 = v1601;
												v1487 = v1602;
												continue;
											}
										}
										v1458 = ((v1469 * 6u) + 6u);
										v1459 = v1492;
										v1460 = v1491;
										v1461 = v1497;
										v1462 = v1496;
										v1463 = v1495;
										v1464 = v1494;
										v1465 = v1493;
										v1466 = v1488;
										v1467 = v1489;
										v1468 = v1490;
									}
									v1439 = (v1458 - v1451);
									v1440 = v1459;
									v1441 = v1460;
									v1442 = v1461;
									v1443 = v1462;
									v1444 = v1463;
									v1445 = v1464;
									v1446 = v1465;
									v1447 = v1466;
									v1448 = v1467;
									v1449 = v1468;
								}
								let v1611 = max((1f - (sqrt(v912) / v878)), 0f);
								let v1612 = (0.5f - v1611);
								let v1613 = ((v1612 * ((v1612 * ((v1612 * ((v1612 * ((v1612 * ((v1612 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
								let v1614 = (((v1611 * v1611) * v1613) * (v866 * (1f - f32(v1439))));
								let v1615 = (v1446 + (v887 * v1614));
								let v1616 = (v907 + (v911 * v1445));
								let v1617 = (v905 + (v911 * v1444));
								let v1618 = (v904 + (v911 * v1443));
								if v910 {
									let v1619 = (v911 * 2f);
									var v1620 = v906;
									loop {
										let v1621 = v1620;
										let v1622 = countTrailingZeros(v1621);
										let v1623 = v1622 * 2u;
										let v1624 = stack[v1623 * 4u + 103u];
										let v1625 = bitcast<f32>(v1624);
										let v1626 = stack[v1623 * 4u + 104u];
										let v1627 = bitcast<f32>(v1626);
										let v1628 = stack[v1623 * 4u + 105u];
										let v1629 = bitcast<f32>(v1628);
										let v1630 = stack[v1623 * 4u + 106u];
										let v1631 = (v1619 * (select(0f, v1442, (v1622 == v916)) + ((((v1445 * v1625) + (v1444 * v1627)) + (v1443 * v1629)) + (v1615 * max(bitcast<f32>(v1630), 0f)))));
										let v1632 = local0[v1622 + 3u];
										local0[v1622 + 3u] = bitcast<u32>((bitcast<f32>(v1632) + v1631));
										let v1633 = (1u << v1622);
										if (v1633 != v906) {
											var v1634 = (v1633 ^ v906);
											loop {
												let v1635 = v1634;
												let v1636 = countTrailingZeros(v1635);
												let v1637 = v1636 * 2u;
												let v1638 = stack[v1637 * 4u + 103u];
												let v1639 = stack[v1637 * 4u + 104u];
												let v1640 = stack[v1637 * 4u + 105u];
												let v1641 = local0[v1636 + 3u];
												local0[v1636 + 3u] = bitcast<u32>((bitcast<f32>(v1641) + (v1631 * max((-(((v1625 * bitcast<f32>(v1638)) + (v1627 * bitcast<f32>(v1639))) + (v1629 * bitcast<f32>(v1640)))), 0f))));
												let v1642 = ((v1635 + 4294967295u) & v1635);
												if (v1642 == 0u) {
													break;
												}
												else {
													v1634 = v1642;
													continue;
												}
											}
										}
										let v1643 = ((v1621 + 4294967295u) & v1621);
										if (v1643 == 0u) {
											break;
										}
										else {
											v1620 = v1643;
											continue;
										}
									}
								}
								let v1644 = (v1447 + v1614);
								let v1645 = (v908 + (v911 * v1448));
								let v1646 = (v903 + (v911 * v1449));
								let v1647 = (v902 + (v911 * v1441));
								if v910 {
									let v1648 = (v911 * 2f);
									var v1649 = v906;
									loop {
										let v1650 = v1649;
										let v1651 = countTrailingZeros(v1650);
										let v1652 = v1651 * 2u;
										let v1653 = stack[v1652 * 4u + 103u];
										let v1654 = bitcast<f32>(v1653);
										let v1655 = stack[v1652 * 4u + 104u];
										let v1656 = bitcast<f32>(v1655);
										let v1657 = stack[v1652 * 4u + 105u];
										let v1658 = bitcast<f32>(v1657);
										let v1659 = stack[v1652 * 4u + 106u];
										let v1660 = (v1648 * (select(0f, v1440, (v1651 == v916)) + ((((v1448 * v1654) + (v1449 * v1656)) + (v1441 * v1658)) + (v1644 * max(bitcast<f32>(v1659), 0f)))));
										let v1661 = local1[v1651 + 3u];
										local1[v1651 + 3u] = bitcast<u32>((bitcast<f32>(v1661) + v1660));
										let v1662 = (1u << v1651);
										if (v1662 != v906) {
											var v1663 = (v1662 ^ v906);
											loop {
												let v1664 = v1663;
												let v1665 = countTrailingZeros(v1664);
												let v1666 = v1665 * 2u;
												let v1667 = stack[v1666 * 4u + 103u];
												let v1668 = stack[v1666 * 4u + 104u];
												let v1669 = stack[v1666 * 4u + 105u];
												let v1670 = local1[v1665 + 3u];
												local1[v1665 + 3u] = bitcast<u32>((bitcast<f32>(v1670) + (v1660 * max((-(((v1654 * bitcast<f32>(v1667)) + (v1656 * bitcast<f32>(v1668))) + (v1658 * bitcast<f32>(v1669)))), 0f))));
												let v1671 = ((v1664 + 4294967295u) & v1664);
												if (v1671 == 0u) {
													break;
												}
												else {
													v1663 = v1671;
													continue;
												}
											}
										}
										let v1672 = ((v1650 + 4294967295u) & v1650);
										if (v1672 == 0u) {
											break;
										}
										else {
											v1649 = v1672;
											continue;
										}
									}
								}
								v1000 = v1616;
								v1001 = v1645;
								v1002 = v1617;
								v1003 = v1618;
								v1004 = v1646;
								v1005 = v1647;
							}
							let v1673 = (v906 + 1u);
							if ((v1673 >> v565) != 0u) {
								v896 = v1000;
								v897 = v1001;
								v898 = v1002;
								v899 = v1003;
								v900 = v1004;
								v901 = v1005;
								break;
							}
							else {
								v889 = v1005;
								v890 = v1004;
								v891 = v1003;
								v892 = v1002;
								v893 = v1673;
								v894 = v1000;
								v895 = v1001;
								continue;
							}
						}
						local0[1u] = bitcast<u32>(v898);
						local0[2u] = bitcast<u32>(v899);
						local1[1u] = bitcast<u32>(v900);
						local1[2u] = bitcast<u32>(v901);
						v870 = v896;
						v871 = v897;
						v872 = v898;
						v873 = v899;
						v874 = v900;
						v875 = v901;
					}
					local0[0u] = bitcast<u32>(v870);
					local1[0u] = bitcast<u32>(v871);
					let v1674 = ((-v564) - (v555 * v870));
					let v1675 = ((-v563) - (v555 * v872));
					let v1676 = ((-v562) - (v555 * v873));
					let v1677 = (v561 + (v555 * v871));
					let v1678 = (v560 + (v555 * v874));
					let v1679 = (v559 + (v555 * v875));
					var v1680 = v1676;
					var v1681 = v1675;
					var v1682 = v1674;
					var v1683 = v1679;
					var v1684 = v1678;
					var v1685 = v1677;
					if v869 {
						var v1686 = 0u;
						var v1687 = v1676;
						var v1688 = v1675;
						var v1689 = v1674;
						var v1690 = v1679;
						var v1691 = v1678;
						var v1692 = v1677;
						var v1693 = f32();
						var v1694 = f32();
						var v1695 = f32();
						var v1696 = f32();
						var v1697 = f32();
						var v1698 = f32();
						loop {
							let v1699 = v1686;
							let v1700 = v1687;
							let v1701 = v1688;
							let v1702 = v1689;
							let v1703 = v1690;
							let v1704 = v1691;
							let v1705 = v1692;
							let v1706 = v1699 * 2u;
							let v1707 = stack[v1706 * 4u + 103u];
							let v1708 = bitcast<f32>(v1707);
							let v1709 = stack[v1706 * 4u + 104u];
							let v1710 = bitcast<f32>(v1709);
							let v1711 = stack[v1706 * 4u + 105u];
							let v1712 = bitcast<f32>(v1711);
							let v1713 = local0[v1699 + 3u];
							let v1714 = (v555 * bitcast<f32>(v1713));
							let v1715 = (v1702 + (v1708 * v1714));
							let v1716 = (v1701 + (v1710 * v1714));
							let v1717 = (v1700 + (v1712 * v1714));
							let v1718 = local1[v1699 + 3u];
							let v1719 = (v555 * bitcast<f32>(v1718));
							let v1720 = (v1705 - (v1708 * v1719));
							let v1721 = (v1704 - (v1710 * v1719));
							let v1722 = (v1703 - (v1712 * v1719));
							let v1723 = (v1699 + 1u);
							if (v1723 == v565) {
								v1693 = v1715;
								v1694 = v1716;
								v1695 = v1717;
								v1696 = v1720;
								v1697 = v1721;
								v1698 = v1722;
								break;
							}
							else {
								v1686 = v1723;
								v1687 = v1717;
								v1688 = v1716;
								v1689 = v1715;
								v1690 = v1722;
								v1691 = v1721;
								v1692 = v1720;
								continue;
							}
						}
						v1680 = v1695;
						v1681 = v1694;
						v1682 = v1693;
						v1683 = v1698;
						v1684 = v1697;
						v1685 = v1696;
					}
					let v1724 = (v58 * 2f);
					let v1725 = ((v1724 * v1685) + v1682);
					let v1726 = ((v1724 * v1684) + v1681);
					let v1727 = ((v1724 * v1683) + v1680);
					var v1728 = f32();
					var v1729 = true;
					if (!(v232 > 0f)) {
						let v1730 = (1f / v556);
						let v1731 = (((v231 - (sqrt((((v1725 * v1725) + (v1726 * v1726)) + (v1727 * v1727))) * 2f)) - ((v1730 * (bitcast<f32>(signature_[18u].y) * 2f)) / v47)) - (max((v231 - (v1730 * ((v47 * 12f) * sqrt((((v313 * v313) + (v314 * v314)) + (v315 * v315)))))), 0f) * 0.11f));
						v1728 = ((min(max((2f - (sqrt((((v1685 * v1685) + (v1684 * v1684)) + (v1683 * v1683))) * 6.6666665f)), 0f), 1f) * 0.95f) * max(v1731, 0f));
						v1729 = false;
					}
					var v1732 = v1728;
					if v1729 {
						v1732 = (min((0.4f / (sqrt((((v1685 * v1685) + (v1684 * v1684)) + (v1683 * v1683))) + 1e-06f)), 1f) * (-v232));
					}
					let v1733 = (v1732 * 2f);
					let v1734 = (v557 * (v1682 + (v1685 * v1733)));
					let v1735 = (v557 * (v1681 + (v1684 * v1733)));
					let v1736 = (v557 * (v1680 + (v1683 * v1733)));
					var v1737 = v1736;
					var v1738 = v1735;
					var v1739 = v1734;
					if v869 {
						let v1740 = max(v1732, 0f);
						let v1741 = (abs(v58) + 1e-12f);
						let v1742 = max(v231, 0f);
						let v1743 = (v555 * 2f);
						let v1744 = (v1742 + 1e-12f);
						let v1745 = (v1742 * v557);
						let v1746 = signature_[13u].x;
						let v1747 = signature_[15u].x;
						let v1748 = (signature_[14u].z != 0u);
						let v1749 = (0.5f / v46);
						let v1750 = (signature_[13u].y == 0u);
						let v1751 = (0.32f / v1749);
						let v1752 = (v1749 * select(1f, 0.5f, v75));
						let v1753 = select(0.5f, 0.6666667f, v75);
						let v1754 = (signature_[13u].z == 0u);
						let v1755 = (v316 + bitcast<f32>(signature_[1u].y));
						let v1756 = bitcast<f32>(signature_[6u].z);
						let v1757 = bitcast<f32>(signature_[6u].w);
						let v1758 = bitcast<f32>(signature_[7u].x);
						let v1759 = bitcast<f32>(signature_[5u].w);
						let v1760 = bitcast<f32>(signature_[6u].x);
						let v1761 = bitcast<f32>(signature_[6u].y);
						let v1762 = (v54 - (bitcast<f32>(signature_[5u].x) - (v1755 * v1759)));
						let v1763 = (v55 - (bitcast<f32>(signature_[5u].y) - (v1755 * v1760)));
						let v1764 = (v56 - (bitcast<f32>(signature_[5u].z) - (v1755 * v1761)));
						let v1765 = (v1759 + ((v1757 * v1764) - (v1758 * v1763)));
						let v1766 = (v1760 + ((v1758 * v1762) - (v1756 * v1764)));
						let v1767 = (v1761 + ((v1756 * v1763) - (v1757 * v1762)));
						let v1768 = (v554 / v46);
						let v1769 = signature_[14u].x;
						var v1770 = 0u;
						var v1771 = v1736;
						var v1772 = v1735;
						var v1773 = v1734;
						var v1774 = f32();
						var v1775 = f32();
						var v1776 = f32();
						loop {
							let v1777 = v1770;
							let v1778 = v1771;
							let v1779 = v1772;
							let v1780 = v1773;
							let v1781 = v1777 * 2u;
							let v1782 = stack[v1781 * 4u + 103u];
							let v1783 = bitcast<f32>(v1782);
							let v1784 = stack[v1781 * 4u + 104u];
							let v1785 = bitcast<f32>(v1784);
							let v1786 = stack[v1781 * 4u + 105u];
							let v1787 = bitcast<f32>(v1786);
							let v1788 = stack[v1781 * 4u + 106u];
							let v1789 = bitcast<f32>(v1788);
							let v1790 = stack[v1781 * 4u + 107u];
							let v1791 = bitcast<f32>(v1790);
							let v1792 = stack[v1781 * 4u + 108u];
							let v1793 = stack[v1781 * 4u + 109u];
							let v1794 = min(max(((1.25f - ((v1789 * 0.5f) / v46)) * 1.3333334f), 0f), 1f);
							let v1795 = ((v1740 * ((((v1725 * v1783) + (v1726 * v1785)) + (v1727 * v1787)) * (v557 * (v1794 * ((v1791 * 0.6666666f) * v1794))))) / v1741);
							let v1796 = (v1780 + (v1783 * v1795));
							let v1797 = (v1779 + (v1785 * v1795));
							let v1798 = (v1778 + (v1787 * v1795));
							let v1799 = ((((v1685 * v1783) + (v1684 * v1785)) + (v1683 * v1787)) * ((v1733 * v1791) * v1794));
							let v1800 = local0[v1777 + 3u];
							let v1801 = ((v557 * ((v555 * bitcast<f32>(v1800)) + v1799)) + v1795);
							let v1802 = (v1792 == 4294967295u);
							let v1803 = (!v1802);
							if v1803 {
								let v1804 = local1[v1777 + 3u];
								let v1805 = ((v1799 / v1744) + (v1743 * bitcast<f32>(v1804)));
								let v1806 = (v1745 * bitcast<f32>(materials_[v66 + 1u].x));
								let v1807 = (v1794 > 0.5f);
								let v1808 = v1746 + v1792 * 27u;
								let v1809 = colliders_[v1808 + 24u];
								let v1810 = bitcast<f32>(v1809.z);
								if (!(v1810 == 0f)) {
									let v1811 = colliders_[v1808 + 25u];
									if (!(bitcast<f32>(v1811.y) > 0f)) {
										let v1812 = (-v1805);
										let v1813 = (v1783 * v1812);
										let v1814 = (v1785 * v1812);
										let v1815 = (v1787 * v1812);
										let v1816 = colliders_[v1808 + 21u];
										let v1817 = colliders_[v1808 + 22u];
										let v1818 = (v54 - bitcast<f32>(v1816.w));
										let v1819 = (v55 - bitcast<f32>(v1817.x));
										let v1820 = (v56 - bitcast<f32>(v1817.y));
										let v1821 = (1f / v1810);
										let v1822 = (v1821 * ((v1815 * v1819) - (v1814 * v1820)));
										let v1823 = (v1821 * ((v1813 * v1820) - (v1815 * v1818)));
										let v1824 = (v1821 * ((v1814 * v1818) - (v1813 * v1819)));
										let v1825 = v1747 * 2u + v1792 * 31u;
										let v1826 = wide_from_float(min(max((v1813 * 16777216f), (-1e+15f)), 1e+15f));
										let v1827 = u32(atomicAdd(&impulse_sums_[v1825 * 2u + 16u], i32(v1826.x)));
										let v1828 = (u32((v1827 > (v1826.x ^ 4294967295u))) + vec2u(v1826.y >> 0u, 0u).x);
										if (v1828 != 0u) {
											atomicAdd(&impulse_sums_[v1825 * 2u + 17u], i32(v1828));
										}
										let v1829 = wide_from_float(min(max((v1814 * 16777216f), (-1e+15f)), 1e+15f));
										let v1830 = u32(atomicAdd(&impulse_sums_[v1825 * 2u + 18u], i32(v1829.x)));
										let v1831 = (u32((v1830 > (v1829.x ^ 4294967295u))) + vec2u(v1829.y >> 0u, 0u).x);
										if (v1831 != 0u) {
											atomicAdd(&impulse_sums_[v1825 * 2u + 19u], i32(v1831));
										}
										let v1832 = wide_from_float(min(max((v1815 * 16777216f), (-1e+15f)), 1e+15f));
										let v1833 = u32(atomicAdd(&impulse_sums_[v1825 * 2u + 20u], i32(v1832.x)));
										let v1834 = (u32((v1833 > (v1832.x ^ 4294967295u))) + vec2u(v1832.y >> 0u, 0u).x);
										if (v1834 != 0u) {
											atomicAdd(&impulse_sums_[v1825 * 2u + 21u], i32(v1834));
										}
										let v1835 = wide_from_float(min(max((v1822 * 16777216f), (-1e+15f)), 1e+15f));
										let v1836 = u32(atomicAdd(&impulse_sums_[v1825 * 2u + 22u], i32(v1835.x)));
										let v1837 = (u32((v1836 > (v1835.x ^ 4294967295u))) + vec2u(v1835.y >> 0u, 0u).x);
										if (v1837 != 0u) {
											atomicAdd(&impulse_sums_[v1825 * 2u + 23u], i32(v1837));
										}
										let v1838 = wide_from_float(min(max((v1823 * 16777216f), (-1e+15f)), 1e+15f));
										let v1839 = u32(atomicAdd(&impulse_sums_[v1825 * 2u + 24u], i32(v1838.x)));
										let v1840 = (u32((v1839 > (v1838.x ^ 4294967295u))) + vec2u(v1838.y >> 0u, 0u).x);
										if (v1840 != 0u) {
											atomicAdd(&impulse_sums_[v1825 * 2u + 25u], i32(v1840));
										}
										let v1841 = wide_from_float(min(max((v1824 * 16777216f), (-1e+15f)), 1e+15f));
										let v1842 = u32(atomicAdd(&impulse_sums_[v1825 * 2u + 26u], i32(v1841.x)));
										let v1843 = (u32((v1842 > (v1841.x ^ 4294967295u))) + vec2u(v1841.y >> 0u, 0u).x);
										if (v1843 != 0u) {
											atomicAdd(&impulse_sums_[v1825 * 2u + 27u], i32(v1843));
										}
										let v1844 = wide_from_float(min(max((v1805 * 16777216f), (-1e+15f)), 1e+15f));
										let v1845 = u32(atomicAdd(&impulse_sums_[v1825 * 2u + 28u], i32(v1844.x)));
										let v1846 = (u32((v1845 > (v1844.x ^ 4294967295u))) + vec2u(v1844.y >> 0u, 0u).x);
										if (v1846 != 0u) {
											atomicAdd(&impulse_sums_[v1825 * 2u + 29u], i32(v1846));
										}
										let v1847 = wide_from_float(min(max(((v1805 * v1806) * 16777216f), (-1e+15f)), 1e+15f));
										let v1848 = u32(atomicAdd(&impulse_sums_[v1825 * 2u + 30u], i32(v1847.x)));
										let v1849 = (u32((v1848 > (v1847.x ^ 4294967295u))) + vec2u(v1847.y >> 0u, 0u).x);
										if (v1849 != 0u) {
											atomicAdd(&impulse_sums_[v1825 * 2u + 31u], i32(v1849));
										}
										if v1807 {
											atomicMax(&impulse_sums_[v1825 * 2u + 54u], i32(bitcast<u32>((1f / max(v1806, 1e-20f)))));
										}
									}
								}
							}
							let v1850 = stack[102u];
							if (v1748 & (v1850 > 1u)) {
								let v1851 = (max(v1801, 0f) * bitcast<f32>(materials_[v66 + 1u].x));
								let v1852 = v1746 + v1792 * 27u;
								let v1853 = select(v1750, true, v1802);
								let v1854 = (!v1853);
								let v1855 = v1747 * 2u + v1792 * 31u;
								var v1856 = 0u;
								loop {
									let v1857 = v1856;
									let v1858 = v1857 * 2u;
									let v1859 = stack[v1858 * 4u + 103u];
									let v1860 = bitcast<f32>(v1859);
									let v1861 = stack[v1858 * 4u + 104u];
									let v1862 = bitcast<f32>(v1861);
									let v1863 = stack[v1858 * 4u + 105u];
									let v1864 = bitcast<f32>(v1863);
									let v1865 = stack[v1858 * 4u + 106u];
									let v1866 = bitcast<f32>(v1865);
									let v1867 = stack[v1858 * 4u + 107u];
									let v1868 = bitcast<f32>(v1867);
									let v1869 = stack[v1858 * 4u + 108u];
									if (v1869 != 4294967295u) {
										let v1870 = v1746 + v1869 * 27u;
										let v1871 = colliders_[v1870 + 24u];
										if (v1871.w != 4294967295u) {
											var v1872 = v1853;
											if v1854 {
												let v1873 = colliders_[v1852 + 24u];
												var v1874 = true;
												if (v1873.w != 4294967295u) {
													var v1875 = false;
													if (v1873.w != v1871.w) {
														let v1876 = colliders_[v1852 + 24u];
														let v1877 = colliders_[v1870 + 24u];
														v1875 = (!(bitcast<f32>(v1876.z) <= bitcast<f32>(v1877.z)));
													}
													v1874 = v1875;
												}
												v1872 = v1874;
											}
											if v1872 {
												let v1878 = (((v1783 * v1860) + (v1785 * v1862)) + (v1787 * v1864));
												let v1879 = colliders_[v1870 + 25u];
												let v1880 = bitcast<f32>(v1879.z);
												let v1881 = bitcast<f32>(v1879.w);
												let v1882 = colliders_[v1870 + 26u];
												let v1883 = bitcast<f32>(v1882.x);
												let v1884 = colliders_[v1870 + 21u];
												let v1885 = colliders_[v1870 + 22u];
												let v1886 = colliders_[v1870 + 19u];
												let v1887 = colliders_[v1870 + 20u];
												let v1888 = (bitcast<f32>(v1884.w) + (((v1880 * bitcast<f32>(v1886.z)) + (v1881 * bitcast<f32>(v1887.y))) + (v1883 * bitcast<f32>(v1884.x))));
												let v1889 = (bitcast<f32>(v1885.x) + (((v1880 * bitcast<f32>(v1886.w)) + (v1881 * bitcast<f32>(v1887.z))) + (v1883 * bitcast<f32>(v1884.y))));
												let v1890 = (bitcast<f32>(v1885.y) + (((v1880 * bitcast<f32>(v1887.x)) + (v1881 * bitcast<f32>(v1887.w))) + (v1883 * bitcast<f32>(v1884.z))));
												let v1891 = (v1751 + v1866);
												let v1892 = ((v54 - (v1860 * v1891)) - v1888);
												let v1893 = ((v55 - (v1862 * v1891)) - v1889);
												let v1894 = ((v56 - (v1864 * v1891)) - v1890);
												let v1895 = (min(max(((1.25f - ((v1866 * 0.5f) / v46)) * 1.3333334f), 0f), 1f) * (v1868 * (v1752 * ((((v1860 - (v1783 * v1878)) * v1892) + ((v1862 - (v1785 * v1878)) * v1893)) + ((v1864 - (v1787 * v1878)) * v1894)))));
												let v1896 = (min(max(((1.2f - ((v1749 * (v1789 - (v1866 * v1878))) + select((min(v1878, 0f) * 0.8f), 0f, v75))) * 2.4999998f), 0f), 1f) * v1895);
												if (!(v1896 == 0f)) {
													let v1897 = (v1794 * (v1791 * v1896));
													let v1898 = v1747 * 2u + v1869 * 31u;
													let v1899 = wide_from_float(min(max(((v1783 * v1897) * 16777216f), (-1e+15f)), 1e+15f));
													let v1900 = u32(atomicAdd(&impulse_sums_[v1898 * 2u + 44u], i32(v1899.x)));
													let v1901 = (u32((v1900 > (v1899.x ^ 4294967295u))) + vec2u(v1899.y >> 0u, 0u).x);
													if (v1901 != 0u) {
														atomicAdd(&impulse_sums_[v1898 * 2u + 45u], i32(v1901));
													}
													let v1902 = wide_from_float(min(max(((v1785 * v1897) * 16777216f), (-1e+15f)), 1e+15f));
													let v1903 = u32(atomicAdd(&impulse_sums_[v1898 * 2u + 46u], i32(v1902.x)));
													let v1904 = (u32((v1903 > (v1902.x ^ 4294967295u))) + vec2u(v1902.y >> 0u, 0u).x);
													if (v1904 != 0u) {
														atomicAdd(&impulse_sums_[v1898 * 2u + 47u], i32(v1904));
													}
													let v1905 = wide_from_float(min(max(((v1787 * v1897) * 16777216f), (-1e+15f)), 1e+15f));
													let v1906 = u32(atomicAdd(&impulse_sums_[v1898 * 2u + 48u], i32(v1905.x)));
													let v1907 = (u32((v1906 > (v1905.x ^ 4294967295u))) + vec2u(v1905.y >> 0u, 0u).x);
													if (v1907 != 0u) {
														atomicAdd(&impulse_sums_[v1898 * 2u + 49u], i32(v1907));
													}
													let v1908 = wide_from_float(min(max((v1897 * 16777216f), (-1e+15f)), 1e+15f));
													let v1909 = u32(atomicAdd(&impulse_sums_[v1898 * 2u + 50u], i32(v1908.x)));
													let v1910 = (u32((v1909 > (v1908.x ^ 4294967295u))) + vec2u(v1908.y >> 0u, 0u).x);
													if (v1910 != 0u) {
														atomicAdd(&impulse_sums_[v1898 * 2u + 51u], i32(v1910));
													}
													let v1911 = (v1888 + (v1753 * v1892));
													let v1912 = (v1889 + (v1753 * v1893));
													let v1913 = (v1890 + (v1753 * v1894));
													let v1914 = (v1851 * v1896);
													let v1915 = (v1783 * v1914);
													let v1916 = (v1785 * v1914);
													let v1917 = (v1787 * v1914);
													let v1918 = colliders_[v1870 + 21u];
													let v1919 = colliders_[v1870 + 22u];
													let v1920 = (v1911 - bitcast<f32>(v1918.w));
													let v1921 = (v1912 - bitcast<f32>(v1919.x));
													let v1922 = (v1913 - bitcast<f32>(v1919.y));
													let v1923 = colliders_[v1870 + 24u];
													let v1924 = (1f / bitcast<f32>(v1923.z));
													let v1925 = (v1924 * ((v1917 * v1921) - (v1916 * v1922)));
													let v1926 = (v1924 * ((v1915 * v1922) - (v1917 * v1920)));
													let v1927 = (v1924 * ((v1916 * v1920) - (v1915 * v1921)));
													let v1928 = wide_from_float(min(max((v1915 * 16777216f), (-1e+15f)), 1e+15f));
													let v1929 = u32(atomicAdd(&impulse_sums_[v1898 * 2u + 32u], i32(v1928.x)));
													let v1930 = (u32((v1929 > (v1928.x ^ 4294967295u))) + vec2u(v1928.y >> 0u, 0u).x);
													if (v1930 != 0u) {
														atomicAdd(&impulse_sums_[v1898 * 2u + 33u], i32(v1930));
													}
													let v1931 = wide_from_float(min(max((v1916 * 16777216f), (-1e+15f)), 1e+15f));
													let v1932 = u32(atomicAdd(&impulse_sums_[v1898 * 2u + 34u], i32(v1931.x)));
													let v1933 = (u32((v1932 > (v1931.x ^ 4294967295u))) + vec2u(v1931.y >> 0u, 0u).x);
													if (v1933 != 0u) {
														atomicAdd(&impulse_sums_[v1898 * 2u + 35u], i32(v1933));
													}
													let v1934 = wide_from_float(min(max((v1917 * 16777216f), (-1e+15f)), 1e+15f));
													let v1935 = u32(atomicAdd(&impulse_sums_[v1898 * 2u + 36u], i32(v1934.x)));
													let v1936 = (u32((v1935 > (v1934.x ^ 4294967295u))) + vec2u(v1934.y >> 0u, 0u).x);
													if (v1936 != 0u) {
														atomicAdd(&impulse_sums_[v1898 * 2u + 37u], i32(v1936));
													}
													let v1937 = wide_from_float(min(max((v1925 * 16777216f), (-1e+15f)), 1e+15f));
													let v1938 = u32(atomicAdd(&impulse_sums_[v1898 * 2u + 38u], i32(v1937.x)));
													let v1939 = (u32((v1938 > (v1937.x ^ 4294967295u))) + vec2u(v1937.y >> 0u, 0u).x);
													if (v1939 != 0u) {
														atomicAdd(&impulse_sums_[v1898 * 2u + 39u], i32(v1939));
													}
													let v1940 = wide_from_float(min(max((v1926 * 16777216f), (-1e+15f)), 1e+15f));
													let v1941 = u32(atomicAdd(&impulse_sums_[v1898 * 2u + 40u], i32(v1940.x)));
													let v1942 = (u32((v1941 > (v1940.x ^ 4294967295u))) + vec2u(v1940.y >> 0u, 0u).x);
													if (v1942 != 0u) {
														atomicAdd(&impulse_sums_[v1898 * 2u + 41u], i32(v1942));
													}
													let v1943 = wide_from_float(min(max((v1927 * 16777216f), (-1e+15f)), 1e+15f));
													let v1944 = u32(atomicAdd(&impulse_sums_[v1898 * 2u + 42u], i32(v1943.x)));
													let v1945 = (u32((v1944 > (v1943.x ^ 4294967295u))) + vec2u(v1943.y >> 0u, 0u).x);
													if (v1945 != 0u) {
														atomicAdd(&impulse_sums_[v1898 * 2u + 43u], i32(v1945));
													}
													let v1946 = u32(atomicLoad(&impulse_sums_[v1898 * 2u + 55u]));
													let v1947 = (1f - bitcast<f32>(v1946));
													let v1948 = (v1915 * v1947);
													let v1949 = (v1916 * v1947);
													let v1950 = (v1917 * v1947);
													if v1803 {
														let v1951 = colliders_[v1852 + 24u];
														let v1952 = bitcast<f32>(v1951.z);
														if (!(v1952 == 0f)) {
															if (!(((v1950 * v1950) + ((v1948 * v1948) + (v1949 * v1949))) == 0f)) {
																let v1953 = colliders_[v1852 + 21u];
																let v1954 = colliders_[v1852 + 22u];
																let v1955 = (v1911 - bitcast<f32>(v1953.w));
																let v1956 = (v1912 - bitcast<f32>(v1954.x));
																let v1957 = (v1913 - bitcast<f32>(v1954.y));
																let v1958 = (1f / v1952);
																let v1959 = (v1958 * ((v1949 * v1957) - (v1950 * v1956)));
																let v1960 = (v1958 * ((v1950 * v1955) - (v1948 * v1957)));
																let v1961 = (v1958 * ((v1948 * v1956) - (v1949 * v1955)));
																let v1962 = wide_from_float(min(max((v1948 * (-16777216f)), (-1e+15f)), 1e+15f));
																let v1963 = u32(atomicAdd(&impulse_sums_[v1855 * 2u], i32(v1962.x)));
																let v1964 = (u32((v1963 > (v1962.x ^ 4294967295u))) + vec2u(v1962.y >> 0u, 0u).x);
																if (v1964 != 0u) {
																	atomicAdd(&impulse_sums_[v1855 * 2u + 1u], i32(v1964));
																}
																let v1965 = wide_from_float(min(max((v1949 * (-16777216f)), (-1e+15f)), 1e+15f));
																let v1966 = u32(atomicAdd(&impulse_sums_[v1855 * 2u + 2u], i32(v1965.x)));
																let v1967 = (u32((v1966 > (v1965.x ^ 4294967295u))) + vec2u(v1965.y >> 0u, 0u).x);
																if (v1967 != 0u) {
																	atomicAdd(&impulse_sums_[v1855 * 2u + 3u], i32(v1967));
																}
																let v1968 = wide_from_float(min(max((v1950 * (-16777216f)), (-1e+15f)), 1e+15f));
																let v1969 = u32(atomicAdd(&impulse_sums_[v1855 * 2u + 4u], i32(v1968.x)));
																let v1970 = (u32((v1969 > (v1968.x ^ 4294967295u))) + vec2u(v1968.y >> 0u, 0u).x);
																if (v1970 != 0u) {
																	atomicAdd(&impulse_sums_[v1855 * 2u + 5u], i32(v1970));
																}
																let v1971 = wide_from_float(min(max((v1959 * 16777216f), (-1e+15f)), 1e+15f));
																let v1972 = u32(atomicAdd(&impulse_sums_[v1855 * 2u + 6u], i32(v1971.x)));
																let v1973 = (u32((v1972 > (v1971.x ^ 4294967295u))) + vec2u(v1971.y >> 0u, 0u).x);
																if (v1973 != 0u) {
																	atomicAdd(&impulse_sums_[v1855 * 2u + 7u], i32(v1973));
																}
																let v1974 = wide_from_float(min(max((v1960 * 16777216f), (-1e+15f)), 1e+15f));
																let v1975 = u32(atomicAdd(&impulse_sums_[v1855 * 2u + 8u], i32(v1974.x)));
																let v1976 = (u32((v1975 > (v1974.x ^ 4294967295u))) + vec2u(v1974.y >> 0u, 0u).x);
																if (v1976 != 0u) {
																	atomicAdd(&impulse_sums_[v1855 * 2u + 9u], i32(v1976));
																}
																let v1977 = wide_from_float(min(max((v1961 * 16777216f), (-1e+15f)), 1e+15f));
																let v1978 = u32(atomicAdd(&impulse_sums_[v1855 * 2u + 10u], i32(v1977.x)));
																let v1979 = (u32((v1978 > (v1977.x ^ 4294967295u))) + vec2u(v1977.y >> 0u, 0u).x);
																if (v1979 != 0u) {
																	atomicAdd(&impulse_sums_[v1855 * 2u + 11u], i32(v1979));
																}
															}
														}
													}
												}
											}
										}
									}
									let v1980 = (v1857 + 1u);
									let v1981 = stack[102u];
									if (v1980 >= v1981) {
										break;
									}
									else {
										v1856 = v1980;
										continue;
									}
								}
							}
							var v1982 = v1767;
							var v1983 = v1766;
							var v1984 = v1765;
							if (!(v1754 | v1802)) {
								let v1985 = v1746 + (v1792 & 4095u) * 27u;
								let v1986 = colliders_[v1985 + 22u];
								let v1987 = colliders_[v1985 + 23u];
								let v1988 = bitcast<f32>(v1987.y);
								let v1989 = bitcast<f32>(v1987.z);
								let v1990 = bitcast<f32>(v1987.w);
								let v1991 = colliders_[v1985 + 21u];
								let v1992 = (v54 - bitcast<f32>(v1991.w));
								let v1993 = (v55 - bitcast<f32>(v1986.x));
								let v1994 = (v56 - bitcast<f32>(v1986.y));
								let v1995 = (bitcast<f32>(v1986.z) + ((v1989 * v1994) - (v1990 * v1993)));
								let v1996 = (bitcast<f32>(v1986.w) + ((v1990 * v1992) - (v1988 * v1994)));
								let v1997 = (bitcast<f32>(v1987.x) + ((v1988 * v1993) - (v1989 * v1992)));
								let v1998 = colliders_[v1985 + 2u];
								var v1999 = 0f;
								var v2000 = 0f;
								var v2001 = 0f;
								if (!(bitcast<f32>(v1998.z) == 0f)) {
									let v2002 = colliders_[v1985 + 19u];
									let v2003 = bitcast<f32>(v2002.z);
									let v2004 = bitcast<f32>(v2002.w);
									let v2005 = colliders_[v1985 + 20u];
									let v2006 = bitcast<f32>(v2005.x);
									let v2007 = (((v1992 * v2003) + (v1993 * v2004)) + (v1994 * v2006));
									let v2008 = bitcast<f32>(v2005.y);
									let v2009 = bitcast<f32>(v2005.z);
									let v2010 = bitcast<f32>(v2005.w);
									let v2011 = (((v1992 * v2008) + (v1993 * v2009)) + (v1994 * v2010));
									let v2012 = colliders_[v1985 + 21u];
									let v2013 = bitcast<f32>(v2012.x);
									let v2014 = bitcast<f32>(v2012.y);
									let v2015 = bitcast<f32>(v2012.z);
									let v2016 = (((v1992 * v2013) + (v1993 * v2014)) + (v1994 * v2015));
									let v2017 = colliders_[v1985 + 2u];
									let v2018 = bitcast<f32>(v2017.w);
									let v2019 = colliders_[v1985];
									let v2020 = ((((v1793 << 12u) | v1792) >> 12u) * 3u);
									let v2021 = v2019.z + v2020;
									let v2022 = pool_[v2021];
									let v2023 = bitcast<f32>(v2022.x);
									let v2024 = bitcast<f32>(v2022.y);
									let v2025 = bitcast<f32>(v2022.z);
									let v2026 = pool_[v2021 + 1u];
									let v2027 = bitcast<f32>(v2026.x);
									let v2028 = bitcast<f32>(v2026.y);
									let v2029 = bitcast<f32>(v2026.z);
									let v2030 = pool_[v2021 + 2u];
									let v2031 = bitcast<f32>(v2030.x);
									let v2032 = bitcast<f32>(v2030.y);
									let v2033 = bitcast<f32>(v2030.z);
									var v2034 = v2023;
									var v2035 = v2024;
									var v2036 = v2025;
									var v2037 = v2027;
									var v2038 = v2028;
									var v2039 = v2029;
									var v2040 = v2031;
									var v2041 = v2032;
									var v2042 = v2033;
									if (!(v2018 == 0f)) {
										let v2043 = colliders_[v1985 + 2u];
										let v2044 = v2043.x + v2020;
										let v2045 = pool_[v2044];
										let v2046 = pool_[v2044 + 1u];
										let v2047 = pool_[v2044 + 2u];
										v2034 = (v2023 - (v2018 * bitcast<f32>(v2045.x)));
										v2035 = (v2024 - (v2018 * bitcast<f32>(v2045.y)));
										v2036 = (v2025 - (v2018 * bitcast<f32>(v2045.z)));
										v2037 = (v2027 - (v2018 * bitcast<f32>(v2046.x)));
										v2038 = (v2028 - (v2018 * bitcast<f32>(v2046.y)));
										v2039 = (v2029 - (v2018 * bitcast<f32>(v2046.z)));
										v2040 = (v2031 - (v2018 * bitcast<f32>(v2047.x)));
										v2041 = (v2032 - (v2018 * bitcast<f32>(v2047.y)));
										v2042 = (v2033 - (v2018 * bitcast<f32>(v2047.z)));
									}
									let v2048 = colliders_[v1985 + 7u];
									let v2049 = colliders_[v1985 + 8u];
									let v2050 = colliders_[v1985 + 9u];
									let v2051 = (((v2007 * bitcast<f32>(v2048.y)) + (v2011 * bitcast<f32>(v2049.x))) + (v2016 * bitcast<f32>(v2049.w)));
									let v2052 = (((v2007 * bitcast<f32>(v2048.z)) + (v2011 * bitcast<f32>(v2049.y))) + (v2016 * bitcast<f32>(v2050.x)));
									let v2053 = (((v2007 * bitcast<f32>(v2048.w)) + (v2011 * bitcast<f32>(v2049.z))) + (v2016 * bitcast<f32>(v2050.y)));
									let v2054 = (v2037 - v2034);
									let v2055 = (v2038 - v2035);
									let v2056 = (v2039 - v2036);
									let v2057 = (v2040 - v2034);
									let v2058 = (v2041 - v2035);
									let v2059 = (v2042 - v2036);
									let v2060 = ((v2055 * v2059) - (v2056 * v2058));
									let v2061 = ((v2056 * v2057) - (v2054 * v2059));
									let v2062 = ((v2054 * v2058) - (v2055 * v2057));
									let v2063 = (v2034 - v2051);
									let v2064 = (v2035 - v2052);
									let v2065 = (v2036 - v2053);
									let v2066 = (v2037 - v2051);
									let v2067 = (v2038 - v2052);
									let v2068 = (v2039 - v2053);
									let v2069 = (v2040 - v2051);
									let v2070 = (v2041 - v2052);
									let v2071 = (v2042 - v2053);
									let v2072 = max(((v2062 * ((v2066 * v2070) - (v2069 * v2067))) + ((v2060 * ((v2067 * v2071) - (v2070 * v2068))) + (v2061 * ((v2069 * v2068) - (v2066 * v2071))))), 1e-30f);
									let v2073 = max(((v2062 * ((v2069 * v2064) - (v2063 * v2070))) + ((v2060 * ((v2070 * v2065) - (v2064 * v2071))) + (v2061 * ((v2063 * v2071) - (v2069 * v2065))))), 1e-30f);
									let v2074 = max(((v2062 * ((v2063 * v2067) - (v2066 * v2064))) + ((v2060 * ((v2064 * v2068) - (v2067 * v2065))) + (v2061 * ((v2066 * v2065) - (v2063 * v2068))))), 1e-30f);
									let v2075 = (1f / (v2074 + (v2072 + v2073)));
									let v2076 = (v2072 * v2075);
									let v2077 = (v2073 * v2075);
									let v2078 = (v2074 * v2075);
									let v2079 = colliders_[v1985 + 2u];
									let v2080 = v2079.x + v2020;
									let v2081 = pool_[v2080];
									let v2082 = pool_[v2080 + 1u];
									let v2083 = pool_[v2080 + 2u];
									let v2084 = ((bitcast<f32>(v2083.x) * v2078) + ((bitcast<f32>(v2081.x) * v2076) + (bitcast<f32>(v2082.x) * v2077)));
									let v2085 = ((bitcast<f32>(v2083.y) * v2078) + ((bitcast<f32>(v2081.y) * v2076) + (bitcast<f32>(v2082.y) * v2077)));
									let v2086 = ((bitcast<f32>(v2083.z) * v2078) + ((bitcast<f32>(v2081.z) * v2076) + (bitcast<f32>(v2082.z) * v2077)));
									let v2087 = colliders_[v1985 + 5u];
									let v2088 = colliders_[v1985 + 6u];
									let v2089 = (((bitcast<f32>(v2087.x) * v2084) + (bitcast<f32>(v2087.w) * v2085)) + (v2086 * bitcast<f32>(v2088.z)));
									let v2090 = (((bitcast<f32>(v2087.y) * v2084) + (bitcast<f32>(v2088.x) * v2085)) + (v2086 * bitcast<f32>(v2088.w)));
									let v2091 = (((bitcast<f32>(v2087.z) * v2084) + (bitcast<f32>(v2088.y) * v2085)) + (v2086 * bitcast<f32>(v2048.x)));
									v1999 = (((v2006 * v2089) + (v2010 * v2090)) + (v2015 * v2091));
									v2000 = (((v2004 * v2089) + (v2009 * v2090)) + (v2014 * v2091));
									v2001 = (((v2003 * v2089) + (v2008 * v2090)) + (v2013 * v2091));
								}
								v1982 = (v1997 + v1999);
								v1983 = (v1996 + v2000);
								v1984 = (v1995 + v2001);
							}
							let v2092 = (v62 - v1984);
							let v2093 = (v63 - v1983);
							let v2094 = (v64 - v1982);
							var v2095 = (-1f);
							if v1803 {
								let v2096 = v1746 + v1792 * 27u;
								let v2097 = colliders_[v2096 + 24u];
								v2095 = bitcast<f32>(v2097.x);
							}
							let v2098 = (((v1783 * v2092) + (v1785 * v2093)) + (v1787 * v2094));
							var v2099 = f32();
							var v2100 = f32();
							var v2101 = f32();
							var v2102 = true;
							if (!(v2095 < 0f)) {
								let v2103 = ((v2092 - (v1783 * v2098)) * 0.3f);
								let v2104 = ((v2093 - (v1785 * v2098)) * 0.3f);
								let v2105 = ((v2094 - (v1787 * v2098)) * 0.3f);
								let v2106 = (max(v1801, 0f) * v2095);
								let v2107 = ((v2105 * v2105) + ((v2103 * v2103) + (v2104 * v2104)));
								var v2108 = v2105;
								var v2109 = v2104;
								var v2110 = v2103;
								if (v2107 > (v2106 * v2106)) {
									let v2111 = (v2106 * inverseSqrt(v2107));
									v2108 = (v2105 * v2111);
									v2109 = (v2104 * v2111);
									v2110 = (v2103 * v2111);
								}
								v2099 = v2108;
								v2100 = v2109;
								v2101 = v2110;
								v2102 = false;
							}
							var v2112 = v2101;
							var v2113 = v2100;
							var v2114 = v2099;
							if v2102 {
								let v2115 = min(((v316 * ((v1791 * v1794) * (v1768 + (sqrt((((v2092 * v2092) + (v2093 * v2093)) + (v2094 * v2094))) * 0.003f)))) / v47), 0.3f);
								v2112 = (v2092 * v2115);
								v2113 = (v2093 * v2115);
								v2114 = (v2094 * v2115);
							}
							var v2116 = 0f;
							if v1803 {
								let v2117 = v1746 + v1792 * 27u;
								let v2118 = colliders_[v2117 + 24u];
								v2116 = select(v1794, 0f, (v2118.w == 4294967295u));
							}
							let v2119 = (v2098 * (v2116 * (-0.02f)));
							let v2120 = ((v1783 * v2119) - v2112);
							let v2121 = ((v1785 * v2119) - v2113);
							let v2122 = ((v1787 * v2119) - v2114);
							let v2123 = (v1796 + v2120);
							let v2124 = (v1797 + v2121);
							let v2125 = (v1798 + v2122);
							let v2126 = bitcast<f32>(materials_[v66 + 1u].x);
							let v2127 = (v2126 * ((v1783 * v1801) + v2120));
							let v2128 = (v2126 * ((v1785 * v1801) + v2121));
							let v2129 = (v2126 * ((v1787 * v1801) + v2122));
							if v1803 {
								let v2130 = v1746 + v1792 * 27u;
								let v2131 = colliders_[v2130 + 24u];
								let v2132 = bitcast<f32>(v2131.z);
								if (!(v2132 == 0f)) {
									if (!(((v2129 * v2129) + ((v2127 * v2127) + (v2128 * v2128))) == 0f)) {
										let v2133 = colliders_[v2130 + 21u];
										let v2134 = colliders_[v2130 + 22u];
										let v2135 = (v54 - bitcast<f32>(v2133.w));
										let v2136 = (v55 - bitcast<f32>(v2134.x));
										let v2137 = (v56 - bitcast<f32>(v2134.y));
										let v2138 = (1f / v2132);
										let v2139 = (v2138 * ((v2128 * v2137) - (v2129 * v2136)));
										let v2140 = (v2138 * ((v2129 * v2135) - (v2127 * v2137)));
										let v2141 = (v2138 * ((v2127 * v2136) - (v2128 * v2135)));
										let v2142 = v1747 * 2u + v1792 * 31u;
										let v2143 = wide_from_float(min(max((v2127 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2144 = u32(atomicAdd(&impulse_sums_[v2142 * 2u], i32(v2143.x)));
										let v2145 = (u32((v2144 > (v2143.x ^ 4294967295u))) + vec2u(v2143.y >> 0u, 0u).x);
										if (v2145 != 0u) {
											atomicAdd(&impulse_sums_[v2142 * 2u + 1u], i32(v2145));
										}
										let v2146 = wide_from_float(min(max((v2128 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2147 = u32(atomicAdd(&impulse_sums_[v2142 * 2u + 2u], i32(v2146.x)));
										let v2148 = (u32((v2147 > (v2146.x ^ 4294967295u))) + vec2u(v2146.y >> 0u, 0u).x);
										if (v2148 != 0u) {
											atomicAdd(&impulse_sums_[v2142 * 2u + 3u], i32(v2148));
										}
										let v2149 = wide_from_float(min(max((v2129 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2150 = u32(atomicAdd(&impulse_sums_[v2142 * 2u + 4u], i32(v2149.x)));
										let v2151 = (u32((v2150 > (v2149.x ^ 4294967295u))) + vec2u(v2149.y >> 0u, 0u).x);
										if (v2151 != 0u) {
											atomicAdd(&impulse_sums_[v2142 * 2u + 5u], i32(v2151));
										}
										let v2152 = wide_from_float(min(max((v2139 * 16777216f), (-1e+15f)), 1e+15f));
										let v2153 = u32(atomicAdd(&impulse_sums_[v2142 * 2u + 6u], i32(v2152.x)));
										let v2154 = (u32((v2153 > (v2152.x ^ 4294967295u))) + vec2u(v2152.y >> 0u, 0u).x);
										if (v2154 != 0u) {
											atomicAdd(&impulse_sums_[v2142 * 2u + 7u], i32(v2154));
										}
										let v2155 = wide_from_float(min(max((v2140 * 16777216f), (-1e+15f)), 1e+15f));
										let v2156 = u32(atomicAdd(&impulse_sums_[v2142 * 2u + 8u], i32(v2155.x)));
										let v2157 = (u32((v2156 > (v2155.x ^ 4294967295u))) + vec2u(v2155.y >> 0u, 0u).x);
										if (v2157 != 0u) {
											atomicAdd(&impulse_sums_[v2142 * 2u + 9u], i32(v2157));
										}
										let v2158 = wide_from_float(min(max((v2141 * 16777216f), (-1e+15f)), 1e+15f));
										let v2159 = u32(atomicAdd(&impulse_sums_[v2142 * 2u + 10u], i32(v2158.x)));
										let v2160 = (u32((v2159 > (v2158.x ^ 4294967295u))) + vec2u(v2158.y >> 0u, 0u).x);
										if (v2160 != 0u) {
											atomicAdd(&impulse_sums_[v2142 * 2u + 11u], i32(v2160));
										}
									}
								}
							}
							if (v2116 > 0f) {
								let v2161 = (v2116 * bitcast<f32>(materials_[v66 + 1u].x));
								let v2162 = v1746 + v1792 * 27u;
								let v2163 = colliders_[v2162 + 24u];
								if (v2163.w != 4294967295u) {
									let v2164 = v1769 * 2u + v2163.w * 77u;
									let v2165 = bodies_[v2164 + 4u];
									let v2166 = bodies_[v2164 + 5u];
									let v2167 = (v54 - bitcast<f32>(v2165.y));
									let v2168 = (v55 - bitcast<f32>(v2166.x));
									let v2169 = (v56 - bitcast<f32>(v2166.y));
									let v2170 = ((v1787 * v2168) - (v1785 * v2169));
									let v2171 = ((v1783 * v2169) - (v1787 * v2167));
									let v2172 = ((v1785 * v2167) - (v1783 * v2168));
									let v2173 = bodies_[v2164 + 66u];
									let v2174 = bodies_[v2164 + 67u];
									let v2175 = bodies_[v2164 + 68u];
									let v2176 = bodies_[v2164 + 69u];
									let v2177 = bodies_[v2164 + 70u];
									let v2178 = ((v2170 * (((bitcast<f32>(v2173.y) * v2170) + (v2171 * bitcast<f32>(v2175.x))) + (v2172 * bitcast<f32>(v2176.y)))) + (v2171 * (((bitcast<f32>(v2174.x) * v2170) + (v2171 * bitcast<f32>(v2175.y))) + (v2172 * bitcast<f32>(v2177.x)))));
									let v2179 = v1747 * 2u + v1792 * 31u;
									let v2180 = ((v2161 * (bitcast<f32>(v2173.x) + (v2178 + (v2172 * (((v2170 * bitcast<f32>(v2174.y)) + (v2171 * bitcast<f32>(v2176.x))) + (v2172 * bitcast<f32>(v2177.y))))))) * 16777216f);
									let v2181 = wide_from_float(min(max(v2180, (-1e+15f)), 1e+15f));
									let v2182 = u32(atomicAdd(&impulse_sums_[v2179 * 2u + 12u], i32(v2181.x)));
									let v2183 = (u32((v2182 > (v2181.x ^ 4294967295u))) + vec2u(v2181.y >> 0u, 0u).x);
									if (v2183 != 0u) {
										atomicAdd(&impulse_sums_[v2179 * 2u + 13u], i32(v2183));
									}
									let v2184 = wide_from_float(min(max((v2161 * 16777216f), (-1e+15f)), 1e+15f));
									let v2185 = u32(atomicAdd(&impulse_sums_[v2179 * 2u + 14u], i32(v2184.x)));
									let v2186 = (u32((v2185 > (v2184.x ^ 4294967295u))) + vec2u(v2184.y >> 0u, 0u).x);
									if (v2186 != 0u) {
										atomicAdd(&impulse_sums_[v2179 * 2u + 15u], i32(v2186));
									}
								}
							}
							let v2187 = (v1777 + 1u);
							let v2188 = stack[102u];
							if (v2187 >= v2188) {
								v1774 = v2123;
								v1775 = v2124;
								v1776 = v2125;
								break;
							}
							else {
								v1770 = v2187;
								v1771 = v2125;
								v1772 = v2124;
								v1773 = v2123;
								continue;
							}
						}
						v1737 = v1776;
						v1738 = v1775;
						v1739 = v1774;
					}
					let v2189 = (v62 + (v317 + v1739));
					let v2190 = (v63 + (v318 + v1738));
					let v2191 = (v64 + (v319 + v1737));
					var v2192 = v2191;
					var v2193 = v2190;
					var v2194 = v2189;
					if v425 {
						let v2195 = contacts_[v308 + 1u];
						let v2196 = bitcast<f32>(v2195.x);
						let v2197 = bitcast<f32>(v2195.y);
						let v2198 = bitcast<f32>(v2195.z);
						let v2199 = contacts_[v308];
						let v2200 = (((v2196 * bitcast<f32>(v2199.x)) + (v2197 * bitcast<f32>(v2199.y))) + (v2198 * bitcast<f32>(v2199.z)));
						var v2201 = v2189;
						var v2202 = v2190;
						var v2203 = v2191;
						if (v2200 < 0f) {
							let v2204 = (((v2196 * v2196) + (v2197 * v2197)) + (v2198 * v2198));
							var v2205 = v2191;
							var v2206 = v2190;
							var v2207 = v2189;
							if ((v2200 * v2200) > (v2204 * 0.85f)) {
								let v2208 = bitcast<f32>(materials_[v66 + 1u].x);
								let v2209 = (min(max((((v47 * v2204) + (-0.85f)) * 3f), 0f), 1f) * 0.4f);
								let v2210 = contacts_[v308 + 1u];
								let v2211 = (v2210.w & 4095u);
								let v2212 = signature_[13u].x;
								let v2213 = v2212 + v2211 * 27u;
								let v2214 = colliders_[v2213 + 22u];
								let v2215 = colliders_[v2213 + 23u];
								let v2216 = bitcast<f32>(v2215.y);
								let v2217 = bitcast<f32>(v2215.z);
								let v2218 = bitcast<f32>(v2215.w);
								let v2219 = colliders_[v2213 + 21u];
								let v2220 = (v54 - bitcast<f32>(v2219.w));
								let v2221 = (v55 - bitcast<f32>(v2214.x));
								let v2222 = (v56 - bitcast<f32>(v2214.y));
								let v2223 = (bitcast<f32>(v2214.z) + ((v2217 * v2222) - (v2218 * v2221)));
								let v2224 = (bitcast<f32>(v2214.w) + ((v2218 * v2220) - (v2216 * v2222)));
								let v2225 = (bitcast<f32>(v2215.x) + ((v2216 * v2221) - (v2217 * v2220)));
								let v2226 = colliders_[v2213 + 2u];
								var v2227 = 0f;
								var v2228 = 0f;
								var v2229 = 0f;
								if (!(bitcast<f32>(v2226.z) == 0f)) {
									let v2230 = colliders_[v2213 + 19u];
									let v2231 = bitcast<f32>(v2230.z);
									let v2232 = bitcast<f32>(v2230.w);
									let v2233 = colliders_[v2213 + 20u];
									let v2234 = bitcast<f32>(v2233.x);
									let v2235 = (((v2220 * v2231) + (v2221 * v2232)) + (v2222 * v2234));
									let v2236 = bitcast<f32>(v2233.y);
									let v2237 = bitcast<f32>(v2233.z);
									let v2238 = bitcast<f32>(v2233.w);
									let v2239 = (((v2220 * v2236) + (v2221 * v2237)) + (v2222 * v2238));
									let v2240 = colliders_[v2213 + 21u];
									let v2241 = bitcast<f32>(v2240.x);
									let v2242 = bitcast<f32>(v2240.y);
									let v2243 = bitcast<f32>(v2240.z);
									let v2244 = (((v2220 * v2241) + (v2221 * v2242)) + (v2222 * v2243));
									let v2245 = colliders_[v2213 + 2u];
									let v2246 = bitcast<f32>(v2245.w);
									let v2247 = colliders_[v2213];
									let v2248 = ((v2210.w >> 12u) * 3u);
									let v2249 = v2247.z + v2248;
									let v2250 = pool_[v2249];
									let v2251 = bitcast<f32>(v2250.x);
									let v2252 = bitcast<f32>(v2250.y);
									let v2253 = bitcast<f32>(v2250.z);
									let v2254 = pool_[v2249 + 1u];
									let v2255 = bitcast<f32>(v2254.x);
									let v2256 = bitcast<f32>(v2254.y);
									let v2257 = bitcast<f32>(v2254.z);
									let v2258 = pool_[v2249 + 2u];
									let v2259 = bitcast<f32>(v2258.x);
									let v2260 = bitcast<f32>(v2258.y);
									let v2261 = bitcast<f32>(v2258.z);
									var v2262 = v2251;
									var v2263 = v2252;
									var v2264 = v2253;
									var v2265 = v2255;
									var v2266 = v2256;
									var v2267 = v2257;
									var v2268 = v2259;
									var v2269 = v2260;
									var v2270 = v2261;
									if (!(v2246 == 0f)) {
										let v2271 = colliders_[v2213 + 2u];
										let v2272 = v2271.x + v2248;
										let v2273 = pool_[v2272];
										let v2274 = pool_[v2272 + 1u];
										let v2275 = pool_[v2272 + 2u];
										v2262 = (v2251 - (v2246 * bitcast<f32>(v2273.x)));
										v2263 = (v2252 - (v2246 * bitcast<f32>(v2273.y)));
										v2264 = (v2253 - (v2246 * bitcast<f32>(v2273.z)));
										v2265 = (v2255 - (v2246 * bitcast<f32>(v2274.x)));
										v2266 = (v2256 - (v2246 * bitcast<f32>(v2274.y)));
										v2267 = (v2257 - (v2246 * bitcast<f32>(v2274.z)));
										v2268 = (v2259 - (v2246 * bitcast<f32>(v2275.x)));
										v2269 = (v2260 - (v2246 * bitcast<f32>(v2275.y)));
										v2270 = (v2261 - (v2246 * bitcast<f32>(v2275.z)));
									}
									let v2276 = colliders_[v2213 + 7u];
									let v2277 = colliders_[v2213 + 8u];
									let v2278 = colliders_[v2213 + 9u];
									let v2279 = (((v2235 * bitcast<f32>(v2276.y)) + (v2239 * bitcast<f32>(v2277.x))) + (v2244 * bitcast<f32>(v2277.w)));
									let v2280 = (((v2235 * bitcast<f32>(v2276.z)) + (v2239 * bitcast<f32>(v2277.y))) + (v2244 * bitcast<f32>(v2278.x)));
									let v2281 = (((v2235 * bitcast<f32>(v2276.w)) + (v2239 * bitcast<f32>(v2277.z))) + (v2244 * bitcast<f32>(v2278.y)));
									let v2282 = (v2265 - v2262);
									let v2283 = (v2266 - v2263);
									let v2284 = (v2267 - v2264);
									let v2285 = (v2268 - v2262);
									let v2286 = (v2269 - v2263);
									let v2287 = (v2270 - v2264);
									let v2288 = ((v2283 * v2287) - (v2284 * v2286));
									let v2289 = ((v2284 * v2285) - (v2282 * v2287));
									let v2290 = ((v2282 * v2286) - (v2283 * v2285));
									let v2291 = (v2262 - v2279);
									let v2292 = (v2263 - v2280);
									let v2293 = (v2264 - v2281);
									let v2294 = (v2265 - v2279);
									let v2295 = (v2266 - v2280);
									let v2296 = (v2267 - v2281);
									let v2297 = (v2268 - v2279);
									let v2298 = (v2269 - v2280);
									let v2299 = (v2270 - v2281);
									let v2300 = max(((v2290 * ((v2294 * v2298) - (v2297 * v2295))) + ((v2288 * ((v2295 * v2299) - (v2298 * v2296))) + (v2289 * ((v2297 * v2296) - (v2294 * v2299))))), 1e-30f);
									let v2301 = max(((v2290 * ((v2297 * v2292) - (v2291 * v2298))) + ((v2288 * ((v2298 * v2293) - (v2292 * v2299))) + (v2289 * ((v2291 * v2299) - (v2297 * v2293))))), 1e-30f);
									let v2302 = max(((v2290 * ((v2291 * v2295) - (v2294 * v2292))) + ((v2288 * ((v2292 * v2296) - (v2295 * v2293))) + (v2289 * ((v2294 * v2293) - (v2291 * v2296))))), 1e-30f);
									let v2303 = (1f / (v2302 + (v2300 + v2301)));
									let v2304 = (v2300 * v2303);
									let v2305 = (v2301 * v2303);
									let v2306 = (v2302 * v2303);
									let v2307 = colliders_[v2213 + 2u];
									let v2308 = v2307.x + v2248;
									let v2309 = pool_[v2308];
									let v2310 = pool_[v2308 + 1u];
									let v2311 = pool_[v2308 + 2u];
									let v2312 = ((bitcast<f32>(v2311.x) * v2306) + ((bitcast<f32>(v2309.x) * v2304) + (bitcast<f32>(v2310.x) * v2305)));
									let v2313 = ((bitcast<f32>(v2311.y) * v2306) + ((bitcast<f32>(v2309.y) * v2304) + (bitcast<f32>(v2310.y) * v2305)));
									let v2314 = ((bitcast<f32>(v2311.z) * v2306) + ((bitcast<f32>(v2309.z) * v2304) + (bitcast<f32>(v2310.z) * v2305)));
									let v2315 = colliders_[v2213 + 5u];
									let v2316 = colliders_[v2213 + 6u];
									let v2317 = (((bitcast<f32>(v2315.x) * v2312) + (bitcast<f32>(v2315.w) * v2313)) + (v2314 * bitcast<f32>(v2316.z)));
									let v2318 = (((bitcast<f32>(v2315.y) * v2312) + (bitcast<f32>(v2316.x) * v2313)) + (v2314 * bitcast<f32>(v2316.w)));
									let v2319 = (((bitcast<f32>(v2315.z) * v2312) + (bitcast<f32>(v2316.y) * v2313)) + (v2314 * bitcast<f32>(v2276.x)));
									v2227 = (((v2234 * v2317) + (v2238 * v2318)) + (v2243 * v2319));
									v2228 = (((v2232 * v2317) + (v2237 * v2318)) + (v2242 * v2319));
									v2229 = (((v2231 * v2317) + (v2236 * v2318)) + (v2241 * v2319));
								}
								let v2320 = (v2209 * ((v2223 + v2229) - v2189));
								let v2321 = (v2209 * ((v2224 + v2228) - v2190));
								let v2322 = (v2209 * ((v2225 + v2227) - v2191));
								let v2323 = (v2208 * v2320);
								let v2324 = (v2208 * v2321);
								let v2325 = (v2208 * v2322);
								let v2326 = colliders_[v2213 + 24u];
								let v2327 = bitcast<f32>(v2326.z);
								if (!(v2327 == 0f)) {
									if (!((((v2323 * v2323) + (v2324 * v2324)) + (v2325 * v2325)) == 0f)) {
										let v2328 = (1f / v2327);
										let v2329 = (v2328 * ((v2222 * v2324) - (v2221 * v2325)));
										let v2330 = (v2328 * ((v2220 * v2325) - (v2222 * v2323)));
										let v2331 = (v2328 * ((v2221 * v2323) - (v2220 * v2324)));
										let v2332 = signature_[15u].x;
										let v2333 = v2332 * 2u + v2211 * 31u;
										let v2334 = wide_from_float(min(max((v2323 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2335 = u32(atomicAdd(&impulse_sums_[v2333 * 2u], i32(v2334.x)));
										let v2336 = (u32((v2335 > (v2334.x ^ 4294967295u))) + vec2u(v2334.y >> 0u, 0u).x);
										if (v2336 != 0u) {
											atomicAdd(&impulse_sums_[v2333 * 2u + 1u], i32(v2336));
										}
										let v2337 = wide_from_float(min(max((v2324 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2338 = u32(atomicAdd(&impulse_sums_[v2333 * 2u + 2u], i32(v2337.x)));
										let v2339 = (u32((v2338 > (v2337.x ^ 4294967295u))) + vec2u(v2337.y >> 0u, 0u).x);
										if (v2339 != 0u) {
											atomicAdd(&impulse_sums_[v2333 * 2u + 3u], i32(v2339));
										}
										let v2340 = wide_from_float(min(max((v2325 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2341 = u32(atomicAdd(&impulse_sums_[v2333 * 2u + 4u], i32(v2340.x)));
										let v2342 = (u32((v2341 > (v2340.x ^ 4294967295u))) + vec2u(v2340.y >> 0u, 0u).x);
										if (v2342 != 0u) {
											atomicAdd(&impulse_sums_[v2333 * 2u + 5u], i32(v2342));
										}
										let v2343 = wide_from_float(min(max((v2329 * 16777216f), (-1e+15f)), 1e+15f));
										let v2344 = u32(atomicAdd(&impulse_sums_[v2333 * 2u + 6u], i32(v2343.x)));
										let v2345 = (u32((v2344 > (v2343.x ^ 4294967295u))) + vec2u(v2343.y >> 0u, 0u).x);
										if (v2345 != 0u) {
											atomicAdd(&impulse_sums_[v2333 * 2u + 7u], i32(v2345));
										}
										let v2346 = wide_from_float(min(max((v2330 * 16777216f), (-1e+15f)), 1e+15f));
										let v2347 = u32(atomicAdd(&impulse_sums_[v2333 * 2u + 8u], i32(v2346.x)));
										let v2348 = (u32((v2347 > (v2346.x ^ 4294967295u))) + vec2u(v2346.y >> 0u, 0u).x);
										if (v2348 != 0u) {
											atomicAdd(&impulse_sums_[v2333 * 2u + 9u], i32(v2348));
										}
										let v2349 = wide_from_float(min(max((v2331 * 16777216f), (-1e+15f)), 1e+15f));
										let v2350 = u32(atomicAdd(&impulse_sums_[v2333 * 2u + 10u], i32(v2349.x)));
										let v2351 = (u32((v2350 > (v2349.x ^ 4294967295u))) + vec2u(v2349.y >> 0u, 0u).x);
										if (v2351 != 0u) {
											atomicAdd(&impulse_sums_[v2333 * 2u + 11u], i32(v2351));
										}
									}
								}
								v2205 = (v2191 + v2322);
								v2206 = (v2190 + v2321);
								v2207 = (v2189 + v2320);
							}
							v2201 = v2207;
							v2202 = v2206;
							v2203 = v2205;
						}
						let v2352 = stack[102u];
						var v2353 = v2203;
						var v2354 = v2202;
						var v2355 = v2201;
						if (v2352 > 1u) {
							let v2356 = (v46 * 2.4f);
							let v2357 = stack[109u];
							let v2358 = ((v2357 & 2097152u) != 0u);
							var v2359 = 1u;
							var v2360 = false;
							var v2361 = bool();
							loop {
								let v2362 = v2359;
								let v2363 = v2360;
								let v2364 = v2362 * 2u;
								let v2365 = stack[v2364 * 4u + 103u];
								let v2366 = bitcast<f32>(v2365);
								let v2367 = stack[v2364 * 4u + 104u];
								let v2368 = bitcast<f32>(v2367);
								let v2369 = stack[v2364 * 4u + 105u];
								let v2370 = bitcast<f32>(v2369);
								let v2371 = stack[v2364 * 4u + 109u];
								let v2372 = ((v2371 & 2097152u) == 0u);
								let v2373 = stack[v2364 * 4u + 108u];
								let v2374 = ((v2371 & 1048576u) != 0u);
								var v2375 = 0u;
								var v2376 = v2363;
								var v2377 = bool();
								loop {
									let v2378 = v2375;
									let v2379 = v2376;
									let v2380 = v2378 * 2u;
									let v2381 = stack[v2380 * 4u + 103u];
									let v2382 = stack[v2380 * 4u + 104u];
									let v2383 = stack[v2380 * 4u + 105u];
									let v2384 = (((v2366 * bitcast<f32>(v2381)) + (v2368 * bitcast<f32>(v2382))) + (v2370 * bitcast<f32>(v2383)));
									var v2385 = true;
									if (v2384 <= (-0.999f)) {
										let v2386 = stack[v2364 * 4u + 106u];
										let v2387 = stack[v2380 * 4u + 106u];
										v2385 = (!((bitcast<f32>(v2386) + bitcast<f32>(v2387)) > v2356));
									}
									var v2388 = true;
									if v2372 {
										let v2389 = stack[v2380 * 4u + 109u];
										v2388 = select(v2358, true, ((v2389 & 2097152u) != 0u));
									}
									let v2390 = stack[v2380 * 4u + 108u];
									var v2391 = false;
									if (!((v2373 == v2390) & v2388)) {
										let v2392 = ((v2384 > 0.95f) & (v2373 != v2390));
										var v2393 = (!v2392);
										if (!select(v2374, true, v2392)) {
											let v2394 = stack[v2380 * 4u + 109u];
											v2393 = select(((abs(v2384) > 0.1f) & v2385), true, ((v2394 & 1048576u) != 0u));
										}
										v2391 = v2393;
									}
									let v2395 = (v2379 | v2391);
									let v2396 = (v2378 + 1u);
									if (v2396 == v2362) {
										v2377 = v2395;
										break;
									}
									else {
										v2375 = v2396;
										v2376 = v2395;
										continue;
									}
								}
								let v2397 = (v2362 + 1u);
								if (v2397 == v2352) {
									v2361 = v2377;
									break;
								}
								else {
									v2359 = v2397;
									v2360 = v2377;
									continue;
								}
							}
							var v2398 = v2203;
							var v2399 = v2202;
							var v2400 = v2201;
							if v2361 {
								let v2401 = bitcast<f32>(materials_[v66 + 1u].x);
								let v2402 = (signature_[13u].z == 0u);
								var v2403 = f32();
								var v2404 = f32();
								var v2405 = f32();
								var v2406 = f32();
								var v2407 = f32();
								var v2408 = f32();
								var v2409 = v2402;
								if (!v2402) {
									let v2410 = stack[108u];
									var v2411 = f32();
									var v2412 = f32();
									var v2413 = f32();
									var v2414 = f32();
									var v2415 = f32();
									var v2416 = f32();
									var v2417 = true;
									if (v2410 != 4294967295u) {
										let v2418 = signature_[13u].x;
										let v2419 = v2418 + (v2410 & 4095u) * 27u;
										let v2420 = colliders_[v2419 + 22u];
										let v2421 = colliders_[v2419 + 23u];
										let v2422 = bitcast<f32>(v2421.y);
										let v2423 = bitcast<f32>(v2421.z);
										let v2424 = bitcast<f32>(v2421.w);
										let v2425 = colliders_[v2419 + 21u];
										let v2426 = (v54 - bitcast<f32>(v2425.w));
										let v2427 = (v55 - bitcast<f32>(v2420.x));
										let v2428 = (v56 - bitcast<f32>(v2420.y));
										let v2429 = (bitcast<f32>(v2420.z) + ((v2423 * v2428) - (v2424 * v2427)));
										let v2430 = (bitcast<f32>(v2420.w) + ((v2424 * v2426) - (v2422 * v2428)));
										let v2431 = (bitcast<f32>(v2421.x) + ((v2422 * v2427) - (v2423 * v2426)));
										let v2432 = colliders_[v2419 + 2u];
										var v2433 = 0f;
										var v2434 = 0f;
										var v2435 = 0f;
										if (!(bitcast<f32>(v2432.z) == 0f)) {
											let v2436 = colliders_[v2419 + 19u];
											let v2437 = bitcast<f32>(v2436.z);
											let v2438 = bitcast<f32>(v2436.w);
											let v2439 = colliders_[v2419 + 20u];
											let v2440 = bitcast<f32>(v2439.x);
											let v2441 = (((v2426 * v2437) + (v2427 * v2438)) + (v2428 * v2440));
											let v2442 = bitcast<f32>(v2439.y);
											let v2443 = bitcast<f32>(v2439.z);
											let v2444 = bitcast<f32>(v2439.w);
											let v2445 = (((v2426 * v2442) + (v2427 * v2443)) + (v2428 * v2444));
											let v2446 = colliders_[v2419 + 21u];
											let v2447 = bitcast<f32>(v2446.x);
											let v2448 = bitcast<f32>(v2446.y);
											let v2449 = bitcast<f32>(v2446.z);
											let v2450 = (((v2426 * v2447) + (v2427 * v2448)) + (v2428 * v2449));
											let v2451 = colliders_[v2419 + 2u];
											let v2452 = bitcast<f32>(v2451.w);
											let v2453 = colliders_[v2419];
											let v2454 = (((v2410 | (v2357 << 12u)) >> 12u) * 3u);
											let v2455 = v2453.z + v2454;
											let v2456 = pool_[v2455];
											let v2457 = bitcast<f32>(v2456.x);
											let v2458 = bitcast<f32>(v2456.y);
											let v2459 = bitcast<f32>(v2456.z);
											let v2460 = pool_[v2455 + 1u];
											let v2461 = bitcast<f32>(v2460.x);
											let v2462 = bitcast<f32>(v2460.y);
											let v2463 = bitcast<f32>(v2460.z);
											let v2464 = pool_[v2455 + 2u];
											let v2465 = bitcast<f32>(v2464.x);
											let v2466 = bitcast<f32>(v2464.y);
											let v2467 = bitcast<f32>(v2464.z);
											var v2468 = v2457;
											var v2469 = v2458;
											var v2470 = v2459;
											var v2471 = v2461;
											var v2472 = v2462;
											var v2473 = v2463;
											var v2474 = v2465;
											var v2475 = v2466;
											var v2476 = v2467;
											if (!(v2452 == 0f)) {
												let v2477 = colliders_[v2419 + 2u];
												let v2478 = v2477.x + v2454;
												let v2479 = pool_[v2478];
												let v2480 = pool_[v2478 + 1u];
												let v2481 = pool_[v2478 + 2u];
												v2468 = (v2457 - (v2452 * bitcast<f32>(v2479.x)));
												v2469 = (v2458 - (v2452 * bitcast<f32>(v2479.y)));
												v2470 = (v2459 - (v2452 * bitcast<f32>(v2479.z)));
												v2471 = (v2461 - (v2452 * bitcast<f32>(v2480.x)));
												v2472 = (v2462 - (v2452 * bitcast<f32>(v2480.y)));
												v2473 = (v2463 - (v2452 * bitcast<f32>(v2480.z)));
												v2474 = (v2465 - (v2452 * bitcast<f32>(v2481.x)));
												v2475 = (v2466 - (v2452 * bitcast<f32>(v2481.y)));
												v2476 = (v2467 - (v2452 * bitcast<f32>(v2481.z)));
											}
											let v2482 = colliders_[v2419 + 7u];
											let v2483 = colliders_[v2419 + 8u];
											let v2484 = colliders_[v2419 + 9u];
											let v2485 = (((v2441 * bitcast<f32>(v2482.y)) + (v2445 * bitcast<f32>(v2483.x))) + (v2450 * bitcast<f32>(v2483.w)));
											let v2486 = (((v2441 * bitcast<f32>(v2482.z)) + (v2445 * bitcast<f32>(v2483.y))) + (v2450 * bitcast<f32>(v2484.x)));
											let v2487 = (((v2441 * bitcast<f32>(v2482.w)) + (v2445 * bitcast<f32>(v2483.z))) + (v2450 * bitcast<f32>(v2484.y)));
											let v2488 = (v2471 - v2468);
											let v2489 = (v2472 - v2469);
											let v2490 = (v2473 - v2470);
											let v2491 = (v2474 - v2468);
											let v2492 = (v2475 - v2469);
											let v2493 = (v2476 - v2470);
											let v2494 = ((v2489 * v2493) - (v2490 * v2492));
											let v2495 = ((v2490 * v2491) - (v2488 * v2493));
											let v2496 = ((v2488 * v2492) - (v2489 * v2491));
											let v2497 = (v2468 - v2485);
											let v2498 = (v2469 - v2486);
											let v2499 = (v2470 - v2487);
											let v2500 = (v2471 - v2485);
											let v2501 = (v2472 - v2486);
											let v2502 = (v2473 - v2487);
											let v2503 = (v2474 - v2485);
											let v2504 = (v2475 - v2486);
											let v2505 = (v2476 - v2487);
											let v2506 = max(((v2496 * ((v2500 * v2504) - (v2503 * v2501))) + ((v2494 * ((v2501 * v2505) - (v2504 * v2502))) + (v2495 * ((v2503 * v2502) - (v2500 * v2505))))), 1e-30f);
											let v2507 = max(((v2496 * ((v2503 * v2498) - (v2497 * v2504))) + ((v2494 * ((v2504 * v2499) - (v2498 * v2505))) + (v2495 * ((v2497 * v2505) - (v2503 * v2499))))), 1e-30f);
											let v2508 = max(((v2496 * ((v2497 * v2501) - (v2500 * v2498))) + ((v2494 * ((v2498 * v2502) - (v2501 * v2499))) + (v2495 * ((v2500 * v2499) - (v2497 * v2502))))), 1e-30f);
											let v2509 = (1f / (v2508 + (v2506 + v2507)));
											let v2510 = (v2506 * v2509);
											let v2511 = (v2507 * v2509);
											let v2512 = (v2508 * v2509);
											let v2513 = colliders_[v2419 + 2u];
											let v2514 = v2513.x + v2454;
											let v2515 = pool_[v2514];
											let v2516 = pool_[v2514 + 1u];
											let v2517 = pool_[v2514 + 2u];
											let v2518 = ((bitcast<f32>(v2517.x) * v2512) + ((bitcast<f32>(v2515.x) * v2510) + (bitcast<f32>(v2516.x) * v2511)));
											let v2519 = ((bitcast<f32>(v2517.y) * v2512) + ((bitcast<f32>(v2515.y) * v2510) + (bitcast<f32>(v2516.y) * v2511)));
											let v2520 = ((bitcast<f32>(v2517.z) * v2512) + ((bitcast<f32>(v2515.z) * v2510) + (bitcast<f32>(v2516.z) * v2511)));
											let v2521 = colliders_[v2419 + 5u];
											let v2522 = colliders_[v2419 + 6u];
											let v2523 = (((bitcast<f32>(v2521.x) * v2518) + (bitcast<f32>(v2521.w) * v2519)) + (v2520 * bitcast<f32>(v2522.z)));
											let v2524 = (((bitcast<f32>(v2521.y) * v2518) + (bitcast<f32>(v2522.x) * v2519)) + (v2520 * bitcast<f32>(v2522.w)));
											let v2525 = (((bitcast<f32>(v2521.z) * v2518) + (bitcast<f32>(v2522.y) * v2519)) + (v2520 * bitcast<f32>(v2482.x)));
											v2433 = (((v2440 * v2523) + (v2444 * v2524)) + (v2449 * v2525));
											v2434 = (((v2438 * v2523) + (v2443 * v2524)) + (v2448 * v2525));
											v2435 = (((v2437 * v2523) + (v2442 * v2524)) + (v2447 * v2525));
										}
										let v2526 = bitcast<f32>(signature_[6u].z);
										let v2527 = bitcast<f32>(signature_[6u].w);
										let v2528 = bitcast<f32>(signature_[7u].x);
										let v2529 = bitcast<f32>(signature_[5u].w);
										let v2530 = bitcast<f32>(signature_[6u].x);
										let v2531 = bitcast<f32>(signature_[6u].y);
										let v2532 = (v316 + bitcast<f32>(signature_[1u].y));
										let v2533 = (v54 - (bitcast<f32>(signature_[5u].x) - (v2532 * v2529)));
										let v2534 = (v55 - (bitcast<f32>(signature_[5u].y) - (v2532 * v2530)));
										let v2535 = (v56 - (bitcast<f32>(signature_[5u].z) - (v2532 * v2531)));
										v2411 = (v2431 + v2433);
										v2412 = (v2430 + v2434);
										v2413 = (v2429 + v2435);
										v2414 = (v2529 + ((v2527 * v2535) - (v2528 * v2534)));
										v2415 = (v2530 + ((v2528 * v2533) - (v2526 * v2535)));
										v2416 = (v2531 + ((v2526 * v2534) - (v2527 * v2533)));
										v2417 = false;
									}
									v2403 = v2411;
									v2404 = v2412;
									v2405 = v2413;
									v2406 = v2414;
									v2407 = v2415;
									v2408 = v2416;
									v2409 = v2417;
								}
								var v2536 = v2408;
								var v2537 = v2407;
								var v2538 = v2406;
								var v2539 = v2405;
								var v2540 = v2404;
								var v2541 = v2403;
								if v2409 {
									let v2542 = (v316 + bitcast<f32>(signature_[1u].y));
									let v2543 = bitcast<f32>(signature_[6u].z);
									let v2544 = bitcast<f32>(signature_[6u].w);
									let v2545 = bitcast<f32>(signature_[7u].x);
									let v2546 = bitcast<f32>(signature_[5u].w);
									let v2547 = bitcast<f32>(signature_[6u].x);
									let v2548 = bitcast<f32>(signature_[6u].y);
									let v2549 = (v54 - (bitcast<f32>(signature_[5u].x) - (v2542 * v2546)));
									let v2550 = (v55 - (bitcast<f32>(signature_[5u].y) - (v2542 * v2547)));
									let v2551 = (v56 - (bitcast<f32>(signature_[5u].z) - (v2542 * v2548)));
									let v2552 = (v2546 + ((v2544 * v2551) - (v2545 * v2550)));
									let v2553 = (v2547 + ((v2545 * v2549) - (v2543 * v2551)));
									let v2554 = (v2548 + ((v2543 * v2550) - (v2544 * v2549)));
									v2536 = v2554;
									v2537 = v2553;
									v2538 = v2552;
									v2539 = v2552;
									v2540 = v2553;
									v2541 = v2554;
								}
								let v2555 = (v2201 - v2539);
								let v2556 = (v2202 - v2540);
								let v2557 = (v2203 - v2541);
								let v2558 = signature_[13u].x;
								let v2559 = stack[103u];
								let v2560 = bitcast<f32>(v2559);
								let v2561 = stack[104u];
								let v2562 = bitcast<f32>(v2561);
								let v2563 = stack[105u];
								let v2564 = bitcast<f32>(v2563);
								let v2565 = stack[108u];
								let v2566 = (v2565 == 4294967295u);
								let v2567 = v2558 + v2565 * 27u;
								var v2568 = 0u;
								var v2569 = sqrt((((v2555 * v2555) + (v2556 * v2556)) + (v2557 * v2557)));
								var v2570 = f32();
								loop {
									let v2571 = v2568;
									let v2572 = v2569;
									let v2573 = v2571 * 2u;
									let v2574 = stack[v2573 * 4u + 103u];
									let v2575 = bitcast<f32>(v2574);
									let v2576 = stack[v2573 * 4u + 104u];
									let v2577 = bitcast<f32>(v2576);
									let v2578 = stack[v2573 * 4u + 105u];
									let v2579 = bitcast<f32>(v2578);
									let v2580 = stack[v2573 * 4u + 108u];
									let v2581 = (v2580 == 4294967295u);
									let v2582 = (!v2581);
									var v2583 = v2536;
									var v2584 = v2537;
									var v2585 = v2538;
									if (!select(v2581, true, v2402)) {
										let v2586 = v2558 + (v2580 & 4095u) * 27u;
										let v2587 = colliders_[v2586 + 22u];
										let v2588 = colliders_[v2586 + 23u];
										let v2589 = bitcast<f32>(v2588.y);
										let v2590 = bitcast<f32>(v2588.z);
										let v2591 = bitcast<f32>(v2588.w);
										let v2592 = colliders_[v2586 + 21u];
										let v2593 = (v54 - bitcast<f32>(v2592.w));
										let v2594 = (v55 - bitcast<f32>(v2587.x));
										let v2595 = (v56 - bitcast<f32>(v2587.y));
										let v2596 = (bitcast<f32>(v2587.z) + ((v2590 * v2595) - (v2591 * v2594)));
										let v2597 = (bitcast<f32>(v2587.w) + ((v2591 * v2593) - (v2589 * v2595)));
										let v2598 = (bitcast<f32>(v2588.x) + ((v2589 * v2594) - (v2590 * v2593)));
										let v2599 = colliders_[v2586 + 2u];
										var v2600 = 0f;
										var v2601 = 0f;
										var v2602 = 0f;
										if (!(bitcast<f32>(v2599.z) == 0f)) {
											let v2603 = stack[v2573 * 4u + 109u];
											let v2604 = colliders_[v2586 + 19u];
											let v2605 = bitcast<f32>(v2604.z);
											let v2606 = bitcast<f32>(v2604.w);
											let v2607 = colliders_[v2586 + 20u];
											let v2608 = bitcast<f32>(v2607.x);
											let v2609 = (((v2593 * v2605) + (v2594 * v2606)) + (v2595 * v2608));
											let v2610 = bitcast<f32>(v2607.y);
											let v2611 = bitcast<f32>(v2607.z);
											let v2612 = bitcast<f32>(v2607.w);
											let v2613 = (((v2593 * v2610) + (v2594 * v2611)) + (v2595 * v2612));
											let v2614 = colliders_[v2586 + 21u];
											let v2615 = bitcast<f32>(v2614.x);
											let v2616 = bitcast<f32>(v2614.y);
											let v2617 = bitcast<f32>(v2614.z);
											let v2618 = (((v2593 * v2615) + (v2594 * v2616)) + (v2595 * v2617));
											let v2619 = colliders_[v2586 + 2u];
											let v2620 = bitcast<f32>(v2619.w);
											let v2621 = colliders_[v2586];
											let v2622 = ((((v2603 << 12u) | v2580) >> 12u) * 3u);
											let v2623 = v2621.z + v2622;
											let v2624 = pool_[v2623];
											let v2625 = bitcast<f32>(v2624.x);
											let v2626 = bitcast<f32>(v2624.y);
											let v2627 = bitcast<f32>(v2624.z);
											let v2628 = pool_[v2623 + 1u];
											let v2629 = bitcast<f32>(v2628.x);
											let v2630 = bitcast<f32>(v2628.y);
											let v2631 = bitcast<f32>(v2628.z);
											let v2632 = pool_[v2623 + 2u];
											let v2633 = bitcast<f32>(v2632.x);
											let v2634 = bitcast<f32>(v2632.y);
											let v2635 = bitcast<f32>(v2632.z);
											var v2636 = v2625;
											var v2637 = v2626;
											var v2638 = v2627;
											var v2639 = v2629;
											var v2640 = v2630;
											var v2641 = v2631;
											var v2642 = v2633;
											var v2643 = v2634;
											var v2644 = v2635;
											if (!(v2620 == 0f)) {
												let v2645 = colliders_[v2586 + 2u];
												let v2646 = v2645.x + v2622;
												let v2647 = pool_[v2646];
												let v2648 = pool_[v2646 + 1u];
												let v2649 = pool_[v2646 + 2u];
												v2636 = (v2625 - (v2620 * bitcast<f32>(v2647.x)));
												v2637 = (v2626 - (v2620 * bitcast<f32>(v2647.y)));
												v2638 = (v2627 - (v2620 * bitcast<f32>(v2647.z)));
												v2639 = (v2629 - (v2620 * bitcast<f32>(v2648.x)));
												v2640 = (v2630 - (v2620 * bitcast<f32>(v2648.y)));
												v2641 = (v2631 - (v2620 * bitcast<f32>(v2648.z)));
												v2642 = (v2633 - (v2620 * bitcast<f32>(v2649.x)));
												v2643 = (v2634 - (v2620 * bitcast<f32>(v2649.y)));
												v2644 = (v2635 - (v2620 * bitcast<f32>(v2649.z)));
											}
											let v2650 = colliders_[v2586 + 7u];
											let v2651 = colliders_[v2586 + 8u];
											let v2652 = colliders_[v2586 + 9u];
											let v2653 = (((v2609 * bitcast<f32>(v2650.y)) + (v2613 * bitcast<f32>(v2651.x))) + (v2618 * bitcast<f32>(v2651.w)));
											let v2654 = (((v2609 * bitcast<f32>(v2650.z)) + (v2613 * bitcast<f32>(v2651.y))) + (v2618 * bitcast<f32>(v2652.x)));
											let v2655 = (((v2609 * bitcast<f32>(v2650.w)) + (v2613 * bitcast<f32>(v2651.z))) + (v2618 * bitcast<f32>(v2652.y)));
											let v2656 = (v2639 - v2636);
											let v2657 = (v2640 - v2637);
											let v2658 = (v2641 - v2638);
											let v2659 = (v2642 - v2636);
											let v2660 = (v2643 - v2637);
											let v2661 = (v2644 - v2638);
											let v2662 = ((v2657 * v2661) - (v2658 * v2660));
											let v2663 = ((v2658 * v2659) - (v2656 * v2661));
											let v2664 = ((v2656 * v2660) - (v2657 * v2659));
											let v2665 = (v2636 - v2653);
											let v2666 = (v2637 - v2654);
											let v2667 = (v2638 - v2655);
											let v2668 = (v2639 - v2653);
											let v2669 = (v2640 - v2654);
											let v2670 = (v2641 - v2655);
											let v2671 = (v2642 - v2653);
											let v2672 = (v2643 - v2654);
											let v2673 = (v2644 - v2655);
											let v2674 = max(((v2664 * ((v2668 * v2672) - (v2671 * v2669))) + ((v2662 * ((v2669 * v2673) - (v2672 * v2670))) + (v2663 * ((v2671 * v2670) - (v2668 * v2673))))), 1e-30f);
											let v2675 = max(((v2664 * ((v2671 * v2666) - (v2665 * v2672))) + ((v2662 * ((v2672 * v2667) - (v2666 * v2673))) + (v2663 * ((v2665 * v2673) - (v2671 * v2667))))), 1e-30f);
											let v2676 = max(((v2664 * ((v2665 * v2669) - (v2668 * v2666))) + ((v2662 * ((v2666 * v2670) - (v2669 * v2667))) + (v2663 * ((v2668 * v2667) - (v2665 * v2670))))), 1e-30f);
											let v2677 = (1f / (v2676 + (v2674 + v2675)));
											let v2678 = (v2674 * v2677);
											let v2679 = (v2675 * v2677);
											let v2680 = (v2676 * v2677);
											let v2681 = colliders_[v2586 + 2u];
											let v2682 = v2681.x + v2622;
											let v2683 = pool_[v2682];
											let v2684 = pool_[v2682 + 1u];
											let v2685 = pool_[v2682 + 2u];
											let v2686 = ((bitcast<f32>(v2685.x) * v2680) + ((bitcast<f32>(v2683.x) * v2678) + (bitcast<f32>(v2684.x) * v2679)));
											let v2687 = ((bitcast<f32>(v2685.y) * v2680) + ((bitcast<f32>(v2683.y) * v2678) + (bitcast<f32>(v2684.y) * v2679)));
											let v2688 = ((bitcast<f32>(v2685.z) * v2680) + ((bitcast<f32>(v2683.z) * v2678) + (bitcast<f32>(v2684.z) * v2679)));
											let v2689 = colliders_[v2586 + 5u];
											let v2690 = colliders_[v2586 + 6u];
											let v2691 = (((bitcast<f32>(v2689.x) * v2686) + (bitcast<f32>(v2689.w) * v2687)) + (v2688 * bitcast<f32>(v2690.z)));
											let v2692 = (((bitcast<f32>(v2689.y) * v2686) + (bitcast<f32>(v2690.x) * v2687)) + (v2688 * bitcast<f32>(v2690.w)));
											let v2693 = (((bitcast<f32>(v2689.z) * v2686) + (bitcast<f32>(v2690.y) * v2687)) + (v2688 * bitcast<f32>(v2650.x)));
											v2600 = (((v2608 * v2691) + (v2612 * v2692)) + (v2617 * v2693));
											v2601 = (((v2606 * v2691) + (v2611 * v2692)) + (v2616 * v2693));
											v2602 = (((v2605 * v2691) + (v2610 * v2692)) + (v2615 * v2693));
										}
										v2583 = (v2598 + v2600);
										v2584 = (v2597 + v2601);
										v2585 = (v2596 + v2602);
									}
									let v2694 = (v2585 - v2539);
									let v2695 = (v2584 - v2540);
									let v2696 = (v2583 - v2541);
									let v2697 = ((((v2575 - v2560) * v2694) + ((v2577 - v2562) * v2695)) + ((v2579 - v2564) * v2696));
									var v2698 = 4e+01f;
									if v2582 {
										let v2699 = v2558 + v2580 * 27u;
										let v2700 = colliders_[v2699 + 24u];
										var v2701 = 4e+01f;
										if (!select(v2566, true, (v2700.w == 4294967295u))) {
											let v2702 = colliders_[v2567 + 24u];
											v2701 = select(3f, 4e+01f, (v2702.w == 4294967295u));
										}
										v2698 = v2701;
									}
									let v2703 = max(max(((v2697 * 0.5f) * 2e+02f), (sqrt((((v2694 * v2694) + (v2695 * v2695)) + (v2696 * v2696))) * v2698)), v2572);
									let v2704 = (v2571 + 1u);
									if (v2704 == v2352) {
										v2570 = v2703;
										break;
									}
									else {
										v2568 = v2704;
										v2569 = v2703;
										continue;
									}
								}
								let v2705 = ((v50 * 0.6f) * sqrt((abs(v58) / v2401)));
								var v2706 = v2203;
								var v2707 = v2202;
								var v2708 = v2201;
								if (!(v2570 >= v2705)) {
									let v2709 = (((1f - (v2570 / v2705)) * 0.5f) / f32(v2352));
									let v2710 = (v2401 * v2709);
									let v2711 = wide_from_float(min(max((v2710 * 16777216f), (-1e+15f)), 1e+15f));
									let v2712 = (v2711.x ^ 4294967295u);
									let v2713 = vec2u(v2711.y >> 0u, 0u).x;
									let v2714 = signature_[15u].x;
									let v2715 = signature_[14u].x;
									var v2716 = 0u;
									var v2717 = v2203;
									var v2718 = v2202;
									var v2719 = v2201;
									var v2720 = f32();
									var v2721 = f32();
									var v2722 = f32();
									loop {
										let v2723 = v2716;
										let v2724 = v2717;
										let v2725 = v2718;
										let v2726 = v2719;
										let v2727 = v2723 * 2u;
										let v2728 = stack[v2727 * 4u + 108u];
										let v2729 = (v2728 == 4294967295u);
										let v2730 = (!v2729);
										var v2731 = v2536;
										var v2732 = v2537;
										var v2733 = v2538;
										if (!select(v2729, true, v2402)) {
											let v2734 = v2558 + (v2728 & 4095u) * 27u;
											let v2735 = colliders_[v2734 + 22u];
											let v2736 = colliders_[v2734 + 23u];
											let v2737 = bitcast<f32>(v2736.y);
											let v2738 = bitcast<f32>(v2736.z);
											let v2739 = bitcast<f32>(v2736.w);
											let v2740 = colliders_[v2734 + 21u];
											let v2741 = (v54 - bitcast<f32>(v2740.w));
											let v2742 = (v55 - bitcast<f32>(v2735.x));
											let v2743 = (v56 - bitcast<f32>(v2735.y));
											let v2744 = (bitcast<f32>(v2735.z) + ((v2738 * v2743) - (v2739 * v2742)));
											let v2745 = (bitcast<f32>(v2735.w) + ((v2739 * v2741) - (v2737 * v2743)));
											let v2746 = (bitcast<f32>(v2736.x) + ((v2737 * v2742) - (v2738 * v2741)));
											let v2747 = colliders_[v2734 + 2u];
											var v2748 = 0f;
											var v2749 = 0f;
											var v2750 = 0f;
											if (!(bitcast<f32>(v2747.z) == 0f)) {
												let v2751 = stack[v2727 * 4u + 109u];
												let v2752 = colliders_[v2734 + 19u];
												let v2753 = bitcast<f32>(v2752.z);
												let v2754 = bitcast<f32>(v2752.w);
												let v2755 = colliders_[v2734 + 20u];
												let v2756 = bitcast<f32>(v2755.x);
												let v2757 = (((v2741 * v2753) + (v2742 * v2754)) + (v2743 * v2756));
												let v2758 = bitcast<f32>(v2755.y);
												let v2759 = bitcast<f32>(v2755.z);
												let v2760 = bitcast<f32>(v2755.w);
												let v2761 = (((v2741 * v2758) + (v2742 * v2759)) + (v2743 * v2760));
												let v2762 = colliders_[v2734 + 21u];
												let v2763 = bitcast<f32>(v2762.x);
												let v2764 = bitcast<f32>(v2762.y);
												let v2765 = bitcast<f32>(v2762.z);
												let v2766 = (((v2741 * v2763) + (v2742 * v2764)) + (v2743 * v2765));
												let v2767 = colliders_[v2734 + 2u];
												let v2768 = bitcast<f32>(v2767.w);
												let v2769 = colliders_[v2734];
												let v2770 = ((((v2751 << 12u) | v2728) >> 12u) * 3u);
												let v2771 = v2769.z + v2770;
												let v2772 = pool_[v2771];
												let v2773 = bitcast<f32>(v2772.x);
												let v2774 = bitcast<f32>(v2772.y);
												let v2775 = bitcast<f32>(v2772.z);
												let v2776 = pool_[v2771 + 1u];
												let v2777 = bitcast<f32>(v2776.x);
												let v2778 = bitcast<f32>(v2776.y);
												let v2779 = bitcast<f32>(v2776.z);
												let v2780 = pool_[v2771 + 2u];
												let v2781 = bitcast<f32>(v2780.x);
												let v2782 = bitcast<f32>(v2780.y);
												let v2783 = bitcast<f32>(v2780.z);
												var v2784 = v2773;
												var v2785 = v2774;
												var v2786 = v2775;
												var v2787 = v2777;
												var v2788 = v2778;
												var v2789 = v2779;
												var v2790 = v2781;
												var v2791 = v2782;
												var v2792 = v2783;
												if (!(v2768 == 0f)) {
													let v2793 = colliders_[v2734 + 2u];
													let v2794 = v2793.x + v2770;
													let v2795 = pool_[v2794];
													let v2796 = pool_[v2794 + 1u];
													let v2797 = pool_[v2794 + 2u];
													v2784 = (v2773 - (v2768 * bitcast<f32>(v2795.x)));
													v2785 = (v2774 - (v2768 * bitcast<f32>(v2795.y)));
													v2786 = (v2775 - (v2768 * bitcast<f32>(v2795.z)));
													v2787 = (v2777 - (v2768 * bitcast<f32>(v2796.x)));
													v2788 = (v2778 - (v2768 * bitcast<f32>(v2796.y)));
													v2789 = (v2779 - (v2768 * bitcast<f32>(v2796.z)));
													v2790 = (v2781 - (v2768 * bitcast<f32>(v2797.x)));
													v2791 = (v2782 - (v2768 * bitcast<f32>(v2797.y)));
													v2792 = (v2783 - (v2768 * bitcast<f32>(v2797.z)));
												}
												let v2798 = colliders_[v2734 + 7u];
												let v2799 = colliders_[v2734 + 8u];
												let v2800 = colliders_[v2734 + 9u];
												let v2801 = (((v2757 * bitcast<f32>(v2798.y)) + (v2761 * bitcast<f32>(v2799.x))) + (v2766 * bitcast<f32>(v2799.w)));
												let v2802 = (((v2757 * bitcast<f32>(v2798.z)) + (v2761 * bitcast<f32>(v2799.y))) + (v2766 * bitcast<f32>(v2800.x)));
												let v2803 = (((v2757 * bitcast<f32>(v2798.w)) + (v2761 * bitcast<f32>(v2799.z))) + (v2766 * bitcast<f32>(v2800.y)));
												let v2804 = (v2787 - v2784);
												let v2805 = (v2788 - v2785);
												let v2806 = (v2789 - v2786);
												let v2807 = (v2790 - v2784);
												let v2808 = (v2791 - v2785);
												let v2809 = (v2792 - v2786);
												let v2810 = ((v2805 * v2809) - (v2806 * v2808));
												let v2811 = ((v2806 * v2807) - (v2804 * v2809));
												let v2812 = ((v2804 * v2808) - (v2805 * v2807));
												let v2813 = (v2784 - v2801);
												let v2814 = (v2785 - v2802);
												let v2815 = (v2786 - v2803);
												let v2816 = (v2787 - v2801);
												let v2817 = (v2788 - v2802);
												let v2818 = (v2789 - v2803);
												let v2819 = (v2790 - v2801);
												let v2820 = (v2791 - v2802);
												let v2821 = (v2792 - v2803);
												let v2822 = max(((v2812 * ((v2816 * v2820) - (v2819 * v2817))) + ((v2810 * ((v2817 * v2821) - (v2820 * v2818))) + (v2811 * ((v2819 * v2818) - (v2816 * v2821))))), 1e-30f);
												let v2823 = max(((v2812 * ((v2819 * v2814) - (v2813 * v2820))) + ((v2810 * ((v2820 * v2815) - (v2814 * v2821))) + (v2811 * ((v2813 * v2821) - (v2819 * v2815))))), 1e-30f);
												let v2824 = max(((v2812 * ((v2813 * v2817) - (v2816 * v2814))) + ((v2810 * ((v2814 * v2818) - (v2817 * v2815))) + (v2811 * ((v2816 * v2815) - (v2813 * v2818))))), 1e-30f);
												let v2825 = (1f / (v2824 + (v2822 + v2823)));
												let v2826 = (v2822 * v2825);
												let v2827 = (v2823 * v2825);
												let v2828 = (v2824 * v2825);
												let v2829 = colliders_[v2734 + 2u];
												let v2830 = v2829.x + v2770;
												let v2831 = pool_[v2830];
												let v2832 = pool_[v2830 + 1u];
												let v2833 = pool_[v2830 + 2u];
												let v2834 = ((bitcast<f32>(v2833.x) * v2828) + ((bitcast<f32>(v2831.x) * v2826) + (bitcast<f32>(v2832.x) * v2827)));
												let v2835 = ((bitcast<f32>(v2833.y) * v2828) + ((bitcast<f32>(v2831.y) * v2826) + (bitcast<f32>(v2832.y) * v2827)));
												let v2836 = ((bitcast<f32>(v2833.z) * v2828) + ((bitcast<f32>(v2831.z) * v2826) + (bitcast<f32>(v2832.z) * v2827)));
												let v2837 = colliders_[v2734 + 5u];
												let v2838 = colliders_[v2734 + 6u];
												let v2839 = (((bitcast<f32>(v2837.x) * v2834) + (bitcast<f32>(v2837.w) * v2835)) + (v2836 * bitcast<f32>(v2838.z)));
												let v2840 = (((bitcast<f32>(v2837.y) * v2834) + (bitcast<f32>(v2838.x) * v2835)) + (v2836 * bitcast<f32>(v2838.w)));
												let v2841 = (((bitcast<f32>(v2837.z) * v2834) + (bitcast<f32>(v2838.y) * v2835)) + (v2836 * bitcast<f32>(v2798.x)));
												v2748 = (((v2756 * v2839) + (v2760 * v2840)) + (v2765 * v2841));
												v2749 = (((v2754 * v2839) + (v2759 * v2840)) + (v2764 * v2841));
												v2750 = (((v2753 * v2839) + (v2758 * v2840)) + (v2763 * v2841));
											}
											v2731 = (v2746 + v2748);
											v2732 = (v2745 + v2749);
											v2733 = (v2744 + v2750);
										}
										let v2842 = (v2709 * (v2733 - v2201));
										let v2843 = (v2709 * (v2732 - v2202));
										let v2844 = (v2709 * (v2731 - v2203));
										let v2845 = (v2726 + v2842);
										let v2846 = (v2725 + v2843);
										let v2847 = (v2724 + v2844);
										let v2848 = (v2401 * v2842);
										let v2849 = (v2401 * v2843);
										let v2850 = (v2401 * v2844);
										if v2730 {
											let v2851 = v2558 + v2728 * 27u;
											let v2852 = colliders_[v2851 + 24u];
											let v2853 = bitcast<f32>(v2852.z);
											if (!(v2853 == 0f)) {
												if (!((((v2848 * v2848) + (v2849 * v2849)) + (v2850 * v2850)) == 0f)) {
													let v2854 = colliders_[v2851 + 21u];
													let v2855 = colliders_[v2851 + 22u];
													let v2856 = (v54 - bitcast<f32>(v2854.w));
													let v2857 = (v55 - bitcast<f32>(v2855.x));
													let v2858 = (v56 - bitcast<f32>(v2855.y));
													let v2859 = (1f / v2853);
													let v2860 = (v2859 * ((v2849 * v2858) - (v2850 * v2857)));
													let v2861 = (v2859 * ((v2850 * v2856) - (v2848 * v2858)));
													let v2862 = (v2859 * ((v2848 * v2857) - (v2849 * v2856)));
													let v2863 = v2714 * 2u + v2728 * 31u;
													let v2864 = wide_from_float(min(max((v2848 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v2865 = u32(atomicAdd(&impulse_sums_[v2863 * 2u], i32(v2864.x)));
													let v2866 = (u32((v2865 > (v2864.x ^ 4294967295u))) + vec2u(v2864.y >> 0u, 0u).x);
													if (v2866 != 0u) {
														atomicAdd(&impulse_sums_[v2863 * 2u + 1u], i32(v2866));
													}
													let v2867 = wide_from_float(min(max((v2849 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v2868 = u32(atomicAdd(&impulse_sums_[v2863 * 2u + 2u], i32(v2867.x)));
													let v2869 = (u32((v2868 > (v2867.x ^ 4294967295u))) + vec2u(v2867.y >> 0u, 0u).x);
													if (v2869 != 0u) {
														atomicAdd(&impulse_sums_[v2863 * 2u + 3u], i32(v2869));
													}
													let v2870 = wide_from_float(min(max((v2850 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v2871 = u32(atomicAdd(&impulse_sums_[v2863 * 2u + 4u], i32(v2870.x)));
													let v2872 = (u32((v2871 > (v2870.x ^ 4294967295u))) + vec2u(v2870.y >> 0u, 0u).x);
													if (v2872 != 0u) {
														atomicAdd(&impulse_sums_[v2863 * 2u + 5u], i32(v2872));
													}
													let v2873 = wide_from_float(min(max((v2860 * 16777216f), (-1e+15f)), 1e+15f));
													let v2874 = u32(atomicAdd(&impulse_sums_[v2863 * 2u + 6u], i32(v2873.x)));
													let v2875 = (u32((v2874 > (v2873.x ^ 4294967295u))) + vec2u(v2873.y >> 0u, 0u).x);
													if (v2875 != 0u) {
														atomicAdd(&impulse_sums_[v2863 * 2u + 7u], i32(v2875));
													}
													let v2876 = wide_from_float(min(max((v2861 * 16777216f), (-1e+15f)), 1e+15f));
													let v2877 = u32(atomicAdd(&impulse_sums_[v2863 * 2u + 8u], i32(v2876.x)));
													let v2878 = (u32((v2877 > (v2876.x ^ 4294967295u))) + vec2u(v2876.y >> 0u, 0u).x);
													if (v2878 != 0u) {
														atomicAdd(&impulse_sums_[v2863 * 2u + 9u], i32(v2878));
													}
													let v2879 = wide_from_float(min(max((v2862 * 16777216f), (-1e+15f)), 1e+15f));
													let v2880 = u32(atomicAdd(&impulse_sums_[v2863 * 2u + 10u], i32(v2879.x)));
													let v2881 = (u32((v2880 > (v2879.x ^ 4294967295u))) + vec2u(v2879.y >> 0u, 0u).x);
													if (v2881 != 0u) {
														atomicAdd(&impulse_sums_[v2863 * 2u + 11u], i32(v2881));
													}
												}
											}
											let v2882 = colliders_[v2851 + 24u];
											if (v2882.w != 4294967295u) {
												let v2883 = v2715 * 2u + v2882.w * 77u;
												let v2884 = bodies_[v2883 + 4u];
												let v2885 = bodies_[v2883 + 5u];
												let v2886 = (v54 - bitcast<f32>(v2884.y));
												let v2887 = (v55 - bitcast<f32>(v2885.x));
												let v2888 = (v56 - bitcast<f32>(v2885.y));
												let v2889 = bodies_[v2883 + 66u];
												let v2890 = (v2887 * 0f);
												let v2891 = (v2888 * 0f);
												let v2892 = (v2890 - v2891);
												let v2893 = (v2886 * 0f);
												let v2894 = (v2888 - v2893);
												let v2895 = (v2893 - v2887);
												let v2896 = bitcast<f32>(v2889.y);
												let v2897 = bodies_[v2883 + 67u];
												let v2898 = bitcast<f32>(v2897.x);
												let v2899 = bitcast<f32>(v2897.y);
												let v2900 = bodies_[v2883 + 68u];
												let v2901 = bitcast<f32>(v2900.x);
												let v2902 = bitcast<f32>(v2900.y);
												let v2903 = bodies_[v2883 + 69u];
												let v2904 = bitcast<f32>(v2903.x);
												let v2905 = bitcast<f32>(v2903.y);
												let v2906 = bodies_[v2883 + 70u];
												let v2907 = bitcast<f32>(v2906.x);
												let v2908 = bitcast<f32>(v2906.y);
												let v2909 = (((v2892 * (((v2896 * v2892) + (v2894 * v2901)) + (v2895 * v2905))) + (v2894 * (((v2898 * v2892) + (v2894 * v2902)) + (v2895 * v2907)))) + (v2895 * (((v2892 * v2899) + (v2894 * v2904)) + (v2895 * v2908))));
												let v2910 = (v2890 - v2888);
												let v2911 = (v2891 - v2893);
												let v2912 = (v2886 - v2890);
												let v2913 = (((v2910 * (((v2896 * v2910) + (v2911 * v2901)) + (v2912 * v2905))) + (v2911 * (((v2910 * v2898) + (v2911 * v2902)) + (v2912 * v2907)))) + (v2912 * (((v2910 * v2899) + (v2911 * v2904)) + (v2912 * v2908))));
												let v2914 = (v2887 - v2891);
												let v2915 = (v2891 - v2886);
												let v2916 = (v2893 - v2890);
												let v2917 = (((v2914 * (((v2896 * v2914) + (v2915 * v2901)) + (v2916 * v2905))) + (v2915 * (((v2898 * v2914) + (v2915 * v2902)) + (v2916 * v2907)))) + (v2916 * (((v2914 * v2899) + (v2915 * v2904)) + (v2916 * v2908))));
												let v2918 = v2714 * 2u + v2728 * 31u;
												let v2919 = wide_from_float(min(max(((v2710 * (bitcast<f32>(v2889.x) + ((v2917 + (v2909 + v2913)) * 0.33333334f))) * 16777216f), (-1e+15f)), 1e+15f));
												let v2920 = u32(atomicAdd(&impulse_sums_[v2918 * 2u + 12u], i32(v2919.x)));
												let v2921 = (u32((v2920 > (v2919.x ^ 4294967295u))) + vec2u(v2919.y >> 0u, 0u).x);
												if (v2921 != 0u) {
													atomicAdd(&impulse_sums_[v2918 * 2u + 13u], i32(v2921));
												}
												let v2922 = u32(atomicAdd(&impulse_sums_[v2918 * 2u + 14u], i32(v2711.x)));
												let v2923 = (u32((v2922 > v2712)) + v2713);
												if (v2923 != 0u) {
													atomicAdd(&impulse_sums_[v2918 * 2u + 15u], i32(v2923));
												}
											}
										}
										let v2924 = (v2723 + 1u);
										let v2925 = stack[102u];
										if (v2924 >= v2925) {
											v2720 = v2845;
											v2721 = v2846;
											v2722 = v2847;
											break;
										}
										else {
											v2716 = v2924;
											v2717 = v2847;
											v2718 = v2846;
											v2719 = v2845;
											continue;
										}
									}
									v2706 = v2722;
									v2707 = v2721;
									v2708 = v2720;
								}
								v2398 = v2706;
								v2399 = v2707;
								v2400 = v2708;
							}
							v2353 = v2398;
							v2354 = v2399;
							v2355 = v2400;
						}
						v2192 = v2353;
						v2193 = v2354;
						v2194 = v2355;
					}
					var v2926 = v2194;
					var v2927 = v2193;
					var v2928 = v2192;
					if v73 {
						let v2929 = stack[102u];
						var v2930 = v2192;
						var v2931 = v2193;
						var v2932 = v2194;
						if ((bitcast<f32>(materials_[v66 + 1u].y) > 5e-06f) & (v2929 != 0u)) {
							let v2933 = (signature_[13u].z == 0u);
							let v2934 = signature_[13u].x;
							let v2935 = (v316 + bitcast<f32>(signature_[1u].y));
							let v2936 = bitcast<f32>(signature_[6u].z);
							let v2937 = bitcast<f32>(signature_[6u].w);
							let v2938 = bitcast<f32>(signature_[7u].x);
							let v2939 = bitcast<f32>(signature_[5u].w);
							let v2940 = bitcast<f32>(signature_[6u].x);
							let v2941 = bitcast<f32>(signature_[6u].y);
							let v2942 = (v54 - (bitcast<f32>(signature_[5u].x) - (v2935 * v2939)));
							let v2943 = (v55 - (bitcast<f32>(signature_[5u].y) - (v2935 * v2940)));
							let v2944 = (v56 - (bitcast<f32>(signature_[5u].z) - (v2935 * v2941)));
							let v2945 = (v2939 + ((v2937 * v2944) - (v2938 * v2943)));
							let v2946 = (v2940 + ((v2938 * v2942) - (v2936 * v2944)));
							let v2947 = (v2941 + ((v2936 * v2943) - (v2937 * v2942)));
							let v2948 = (v46 * v47);
							let v2949 = signature_[15u].x;
							let v2950 = signature_[14u].x;
							var v2951 = 0u;
							var v2952 = v2192;
							var v2953 = v2193;
							var v2954 = v2194;
							var v2955 = f32();
							var v2956 = f32();
							var v2957 = f32();
							loop {
								let v2958 = v2951;
								let v2959 = v2952;
								let v2960 = v2953;
								let v2961 = v2954;
								let v2962 = v2958 * 2u;
								let v2963 = stack[v2962 * 4u + 103u];
								let v2964 = bitcast<f32>(v2963);
								let v2965 = stack[v2962 * 4u + 104u];
								let v2966 = bitcast<f32>(v2965);
								let v2967 = stack[v2962 * 4u + 105u];
								let v2968 = bitcast<f32>(v2967);
								let v2969 = stack[v2962 * 4u + 106u];
								let v2970 = bitcast<f32>(v2969);
								let v2971 = stack[v2962 * 4u + 107u];
								let v2972 = bitcast<f32>(v2971);
								let v2973 = stack[v2962 * 4u + 108u];
								let v2974 = (v2973 == 4294967295u);
								let v2975 = (!v2974);
								var v2976 = v2947;
								var v2977 = v2946;
								var v2978 = v2945;
								if (!select(v2974, true, v2933)) {
									let v2979 = v2934 + (v2973 & 4095u) * 27u;
									let v2980 = colliders_[v2979 + 22u];
									let v2981 = colliders_[v2979 + 23u];
									let v2982 = bitcast<f32>(v2981.y);
									let v2983 = bitcast<f32>(v2981.z);
									let v2984 = bitcast<f32>(v2981.w);
									let v2985 = colliders_[v2979 + 21u];
									let v2986 = (v54 - bitcast<f32>(v2985.w));
									let v2987 = (v55 - bitcast<f32>(v2980.x));
									let v2988 = (v56 - bitcast<f32>(v2980.y));
									let v2989 = (bitcast<f32>(v2980.z) + ((v2983 * v2988) - (v2984 * v2987)));
									let v2990 = (bitcast<f32>(v2980.w) + ((v2984 * v2986) - (v2982 * v2988)));
									let v2991 = (bitcast<f32>(v2981.x) + ((v2982 * v2987) - (v2983 * v2986)));
									let v2992 = colliders_[v2979 + 2u];
									var v2993 = 0f;
									var v2994 = 0f;
									var v2995 = 0f;
									if (!(bitcast<f32>(v2992.z) == 0f)) {
										let v2996 = stack[v2962 * 4u + 109u];
										let v2997 = colliders_[v2979 + 19u];
										let v2998 = bitcast<f32>(v2997.z);
										let v2999 = bitcast<f32>(v2997.w);
										let v3000 = colliders_[v2979 + 20u];
										let v3001 = bitcast<f32>(v3000.x);
										let v3002 = (((v2986 * v2998) + (v2987 * v2999)) + (v2988 * v3001));
										let v3003 = bitcast<f32>(v3000.y);
										let v3004 = bitcast<f32>(v3000.z);
										let v3005 = bitcast<f32>(v3000.w);
										let v3006 = (((v2986 * v3003) + (v2987 * v3004)) + (v2988 * v3005));
										let v3007 = colliders_[v2979 + 21u];
										let v3008 = bitcast<f32>(v3007.x);
										let v3009 = bitcast<f32>(v3007.y);
										let v3010 = bitcast<f32>(v3007.z);
										let v3011 = (((v2986 * v3008) + (v2987 * v3009)) + (v2988 * v3010));
										let v3012 = colliders_[v2979 + 2u];
										let v3013 = bitcast<f32>(v3012.w);
										let v3014 = colliders_[v2979];
										let v3015 = ((((v2996 << 12u) | v2973) >> 12u) * 3u);
										let v3016 = v3014.z + v3015;
										let v3017 = pool_[v3016];
										let v3018 = bitcast<f32>(v3017.x);
										let v3019 = bitcast<f32>(v3017.y);
										let v3020 = bitcast<f32>(v3017.z);
										let v3021 = pool_[v3016 + 1u];
										let v3022 = bitcast<f32>(v3021.x);
										let v3023 = bitcast<f32>(v3021.y);
										let v3024 = bitcast<f32>(v3021.z);
										let v3025 = pool_[v3016 + 2u];
										let v3026 = bitcast<f32>(v3025.x);
										let v3027 = bitcast<f32>(v3025.y);
										let v3028 = bitcast<f32>(v3025.z);
										var v3029 = v3018;
										var v3030 = v3019;
										var v3031 = v3020;
										var v3032 = v3022;
										var v3033 = v3023;
										var v3034 = v3024;
										var v3035 = v3026;
										var v3036 = v3027;
										var v3037 = v3028;
										if (!(v3013 == 0f)) {
											let v3038 = colliders_[v2979 + 2u];
											let v3039 = v3038.x + v3015;
											let v3040 = pool_[v3039];
											let v3041 = pool_[v3039 + 1u];
											let v3042 = pool_[v3039 + 2u];
											v3029 = (v3018 - (v3013 * bitcast<f32>(v3040.x)));
											v3030 = (v3019 - (v3013 * bitcast<f32>(v3040.y)));
											v3031 = (v3020 - (v3013 * bitcast<f32>(v3040.z)));
											v3032 = (v3022 - (v3013 * bitcast<f32>(v3041.x)));
											v3033 = (v3023 - (v3013 * bitcast<f32>(v3041.y)));
											v3034 = (v3024 - (v3013 * bitcast<f32>(v3041.z)));
											v3035 = (v3026 - (v3013 * bitcast<f32>(v3042.x)));
											v3036 = (v3027 - (v3013 * bitcast<f32>(v3042.y)));
											v3037 = (v3028 - (v3013 * bitcast<f32>(v3042.z)));
										}
										let v3043 = colliders_[v2979 + 7u];
										let v3044 = colliders_[v2979 + 8u];
										let v3045 = colliders_[v2979 + 9u];
										let v3046 = (((v3002 * bitcast<f32>(v3043.y)) + (v3006 * bitcast<f32>(v3044.x))) + (v3011 * bitcast<f32>(v3044.w)));
										let v3047 = (((v3002 * bitcast<f32>(v3043.z)) + (v3006 * bitcast<f32>(v3044.y))) + (v3011 * bitcast<f32>(v3045.x)));
										let v3048 = (((v3002 * bitcast<f32>(v3043.w)) + (v3006 * bitcast<f32>(v3044.z))) + (v3011 * bitcast<f32>(v3045.y)));
										let v3049 = (v3032 - v3029);
										let v3050 = (v3033 - v3030);
										let v3051 = (v3034 - v3031);
										let v3052 = (v3035 - v3029);
										let v3053 = (v3036 - v3030);
										let v3054 = (v3037 - v3031);
										let v3055 = ((v3050 * v3054) - (v3051 * v3053));
										let v3056 = ((v3051 * v3052) - (v3049 * v3054));
										let v3057 = ((v3049 * v3053) - (v3050 * v3052));
										let v3058 = (v3029 - v3046);
										let v3059 = (v3030 - v3047);
										let v3060 = (v3031 - v3048);
										let v3061 = (v3032 - v3046);
										let v3062 = (v3033 - v3047);
										let v3063 = (v3034 - v3048);
										let v3064 = (v3035 - v3046);
										let v3065 = (v3036 - v3047);
										let v3066 = (v3037 - v3048);
										let v3067 = max(((v3057 * ((v3061 * v3065) - (v3064 * v3062))) + ((v3055 * ((v3062 * v3066) - (v3065 * v3063))) + (v3056 * ((v3064 * v3063) - (v3061 * v3066))))), 1e-30f);
										let v3068 = max(((v3057 * ((v3064 * v3059) - (v3058 * v3065))) + ((v3055 * ((v3065 * v3060) - (v3059 * v3066))) + (v3056 * ((v3058 * v3066) - (v3064 * v3060))))), 1e-30f);
										let v3069 = max(((v3057 * ((v3058 * v3062) - (v3061 * v3059))) + ((v3055 * ((v3059 * v3063) - (v3062 * v3060))) + (v3056 * ((v3061 * v3060) - (v3058 * v3063))))), 1e-30f);
										let v3070 = (1f / (v3069 + (v3067 + v3068)));
										let v3071 = (v3067 * v3070);
										let v3072 = (v3068 * v3070);
										let v3073 = (v3069 * v3070);
										let v3074 = colliders_[v2979 + 2u];
										let v3075 = v3074.x + v3015;
										let v3076 = pool_[v3075];
										let v3077 = pool_[v3075 + 1u];
										let v3078 = pool_[v3075 + 2u];
										let v3079 = ((bitcast<f32>(v3078.x) * v3073) + ((bitcast<f32>(v3076.x) * v3071) + (bitcast<f32>(v3077.x) * v3072)));
										let v3080 = ((bitcast<f32>(v3078.y) * v3073) + ((bitcast<f32>(v3076.y) * v3071) + (bitcast<f32>(v3077.y) * v3072)));
										let v3081 = ((bitcast<f32>(v3078.z) * v3073) + ((bitcast<f32>(v3076.z) * v3071) + (bitcast<f32>(v3077.z) * v3072)));
										let v3082 = colliders_[v2979 + 5u];
										let v3083 = colliders_[v2979 + 6u];
										let v3084 = (((bitcast<f32>(v3082.x) * v3079) + (bitcast<f32>(v3082.w) * v3080)) + (v3081 * bitcast<f32>(v3083.z)));
										let v3085 = (((bitcast<f32>(v3082.y) * v3079) + (bitcast<f32>(v3083.x) * v3080)) + (v3081 * bitcast<f32>(v3083.w)));
										let v3086 = (((bitcast<f32>(v3082.z) * v3079) + (bitcast<f32>(v3083.y) * v3080)) + (v3081 * bitcast<f32>(v3043.x)));
										v2993 = (((v3001 * v3084) + (v3005 * v3085)) + (v3010 * v3086));
										v2994 = (((v2999 * v3084) + (v3004 * v3085)) + (v3009 * v3086));
										v2995 = (((v2998 * v3084) + (v3003 * v3085)) + (v3008 * v3086));
									}
									v2976 = (v2991 + v2993);
									v2977 = (v2990 + v2994);
									v2978 = (v2989 + v2995);
								}
								let v3087 = (((v2964 * (v2961 - v2978)) + (v2966 * (v2960 - v2977))) + (v2968 * (v2959 - v2976)));
								var v3088 = v2961;
								var v3089 = v2960;
								var v3090 = v2959;
								if (!((materials_[v66 + 4u].x != 0u) | (v3087 <= 0f))) {
									var v3091 = v2974;
									if v2975 {
										let v3092 = v2934 + v2973 * 27u;
										let v3093 = colliders_[v3092 + 24u];
										v3091 = (!(bitcast<f32>(v3093.x) >= 0f));
									}
									var v3094 = v2959;
									var v3095 = v2960;
									var v3096 = v2961;
									if v3091 {
										let v3097 = ((v316 * (((v2972 * min(max(((1.6f - (v2970 / v47)) * 1.3333334f), 0f), 1f)) * 3e+01f) * bitcast<f32>(materials_[v66 + 1u].y))) / v2948);
										let v3098 = (v3097 / (v3097 + 1f));
										let v3099 = (bitcast<f32>(materials_[v66 + 1u].x) * (v3098 * (-v3087)));
										let v3100 = (v2964 * v3099);
										let v3101 = (v2966 * v3099);
										let v3102 = (v2968 * v3099);
										var v3103 = false;
										if v2975 {
											let v3104 = v2934 + v2973 * 27u;
											let v3105 = colliders_[v3104 + 24u];
											let v3106 = bitcast<f32>(v3105.z);
											if (!(v3106 == 0f)) {
												if (!(((v3102 * v3102) + ((v3100 * v3100) + (v3101 * v3101))) == 0f)) {
													let v3107 = colliders_[v3104 + 21u];
													let v3108 = colliders_[v3104 + 22u];
													let v3109 = (v54 - bitcast<f32>(v3107.w));
													let v3110 = (v55 - bitcast<f32>(v3108.x));
													let v3111 = (v56 - bitcast<f32>(v3108.y));
													let v3112 = (1f / v3106);
													let v3113 = (v3112 * ((v3101 * v3111) - (v3102 * v3110)));
													let v3114 = (v3112 * ((v3102 * v3109) - (v3100 * v3111)));
													let v3115 = (v3112 * ((v3100 * v3110) - (v3101 * v3109)));
													let v3116 = v2949 * 2u + v2973 * 31u;
													let v3117 = wide_from_float(min(max((v3100 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v3118 = u32(atomicAdd(&impulse_sums_[v3116 * 2u], i32(v3117.x)));
													let v3119 = (u32((v3118 > (v3117.x ^ 4294967295u))) + vec2u(v3117.y >> 0u, 0u).x);
													if (v3119 != 0u) {
														atomicAdd(&impulse_sums_[v3116 * 2u + 1u], i32(v3119));
													}
													let v3120 = wide_from_float(min(max((v3101 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v3121 = u32(atomicAdd(&impulse_sums_[v3116 * 2u + 2u], i32(v3120.x)));
													let v3122 = (u32((v3121 > (v3120.x ^ 4294967295u))) + vec2u(v3120.y >> 0u, 0u).x);
													if (v3122 != 0u) {
														atomicAdd(&impulse_sums_[v3116 * 2u + 3u], i32(v3122));
													}
													let v3123 = wide_from_float(min(max((v3102 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v3124 = u32(atomicAdd(&impulse_sums_[v3116 * 2u + 4u], i32(v3123.x)));
													let v3125 = (u32((v3124 > (v3123.x ^ 4294967295u))) + vec2u(v3123.y >> 0u, 0u).x);
													if (v3125 != 0u) {
														atomicAdd(&impulse_sums_[v3116 * 2u + 5u], i32(v3125));
													}
													let v3126 = wide_from_float(min(max((v3113 * 16777216f), (-1e+15f)), 1e+15f));
													let v3127 = u32(atomicAdd(&impulse_sums_[v3116 * 2u + 6u], i32(v3126.x)));
													let v3128 = (u32((v3127 > (v3126.x ^ 4294967295u))) + vec2u(v3126.y >> 0u, 0u).x);
													if (v3128 != 0u) {
														atomicAdd(&impulse_sums_[v3116 * 2u + 7u], i32(v3128));
													}
													let v3129 = wide_from_float(min(max((v3114 * 16777216f), (-1e+15f)), 1e+15f));
													let v3130 = u32(atomicAdd(&impulse_sums_[v3116 * 2u + 8u], i32(v3129.x)));
													let v3131 = (u32((v3130 > (v3129.x ^ 4294967295u))) + vec2u(v3129.y >> 0u, 0u).x);
													if (v3131 != 0u) {
														atomicAdd(&impulse_sums_[v3116 * 2u + 9u], i32(v3131));
													}
													let v3132 = wide_from_float(min(max((v3115 * 16777216f), (-1e+15f)), 1e+15f));
													let v3133 = u32(atomicAdd(&impulse_sums_[v3116 * 2u + 10u], i32(v3132.x)));
													let v3134 = (u32((v3133 > (v3132.x ^ 4294967295u))) + vec2u(v3132.y >> 0u, 0u).x);
													if (v3134 != 0u) {
														atomicAdd(&impulse_sums_[v3116 * 2u + 11u], i32(v3134));
													}
												}
											}
											let v3135 = colliders_[v3104 + 24u];
											v3103 = (v3135.w != 4294967295u);
										}
										if ((v3098 > 0.01f) & v3103) {
											let v3136 = (v3098 * bitcast<f32>(materials_[v66 + 1u].x));
											let v3137 = v2934 + v2973 * 27u;
											let v3138 = colliders_[v3137 + 24u];
											if (v3138.w != 4294967295u) {
												let v3139 = v2950 * 2u + v3138.w * 77u;
												let v3140 = bodies_[v3139 + 4u];
												let v3141 = bodies_[v3139 + 5u];
												let v3142 = (v54 - bitcast<f32>(v3140.y));
												let v3143 = (v55 - bitcast<f32>(v3141.x));
												let v3144 = (v56 - bitcast<f32>(v3141.y));
												let v3145 = ((v2968 * v3143) - (v2966 * v3144));
												let v3146 = ((v2964 * v3144) - (v2968 * v3142));
												let v3147 = ((v2966 * v3142) - (v2964 * v3143));
												let v3148 = bodies_[v3139 + 66u];
												let v3149 = bodies_[v3139 + 67u];
												let v3150 = bodies_[v3139 + 68u];
												let v3151 = bodies_[v3139 + 69u];
												let v3152 = bodies_[v3139 + 70u];
												let v3153 = ((v3145 * (((bitcast<f32>(v3148.y) * v3145) + (v3146 * bitcast<f32>(v3150.x))) + (v3147 * bitcast<f32>(v3151.y)))) + (v3146 * (((bitcast<f32>(v3149.x) * v3145) + (v3146 * bitcast<f32>(v3150.y))) + (v3147 * bitcast<f32>(v3152.x)))));
												let v3154 = v2949 * 2u + v2973 * 31u;
												let v3155 = ((v3136 * (bitcast<f32>(v3148.x) + (v3153 + (v3147 * (((v3145 * bitcast<f32>(v3149.y)) + (v3146 * bitcast<f32>(v3151.x))) + (v3147 * bitcast<f32>(v3152.y))))))) * 16777216f);
												let v3156 = wide_from_float(min(max(v3155, (-1e+15f)), 1e+15f));
												let v3157 = u32(atomicAdd(&impulse_sums_[v3154 * 2u + 12u], i32(v3156.x)));
												let v3158 = (u32((v3157 > (v3156.x ^ 4294967295u))) + vec2u(v3156.y >> 0u, 0u).x);
												if (v3158 != 0u) {
													atomicAdd(&impulse_sums_[v3154 * 2u + 13u], i32(v3158));
												}
												let v3159 = wide_from_float(min(max((v3136 * 16777216f), (-1e+15f)), 1e+15f));
												let v3160 = u32(atomicAdd(&impulse_sums_[v3154 * 2u + 14u], i32(v3159.x)));
												let v3161 = (u32((v3160 > (v3159.x ^ 4294967295u))) + vec2u(v3159.y >> 0u, 0u).x);
												if (v3161 != 0u) {
													atomicAdd(&impulse_sums_[v3154 * 2u + 15u], i32(v3161));
												}
											}
										}
										let v3162 = (v3087 * v3098);
										v3094 = (v2959 - (v2968 * v3162));
										v3095 = (v2960 - (v2966 * v3162));
										v3096 = (v2961 - (v2964 * v3162));
									}
									v3088 = v3096;
									v3089 = v3095;
									v3090 = v3094;
								}
								let v3163 = (v2958 + 1u);
								let v3164 = stack[102u];
								if (v3163 >= v3164) {
									v2955 = v3088;
									v2956 = v3089;
									v2957 = v3090;
									break;
								}
								else {
									v2951 = v3163;
									v2952 = v3090;
									v2953 = v3089;
									v2954 = v3088;
									continue;
								}
							}
							v2930 = v2957;
							v2931 = v2956;
							v2932 = v2955;
						}
						v2926 = v2932;
						v2927 = v2931;
						v2928 = v2930;
					}
					v320 = v2928;
					v321 = v2927;
					v322 = v2926;
					v323 = false;
				}
				var v3165 = v320;
				var v3166 = v321;
				var v3167 = v322;
				if v323 {
					var v3168 = f32();
					var v3169 = f32();
					var v3170 = true;
					if (!(v232 > 0f)) {
						let v3171 = (v58 * 2f);
						let v3172 = ((v3171 * v227) - v230);
						let v3173 = ((v3171 * v226) - v229);
						let v3174 = ((v3171 * v225) - v228);
						let v3175 = (v50 * v50);
						let v3176 = (1f / v3175);
						let v3177 = (((v231 - (sqrt(((v3172 * v3172) + ((v3173 * v3173) + (v3174 * v3174)))) * 2f)) - ((v3176 * (bitcast<f32>(signature_[18u].y) * 2f)) / v47)) - (max((v231 - (v3176 * ((v47 * 12f) * sqrt((((v313 * v313) + (v314 * v314)) + (v315 * v315)))))), 0f) * 0.11f));
						v3168 = ((min(max((2f - (sqrt(((v227 * v227) + ((v226 * v226) + (v225 * v225)))) * 6.6666665f)), 0f), 1f) * 0.95f) * max(v3177, 0f));
						v3169 = v3175;
						v3170 = false;
					}
					var v3178 = v3169;
					var v3179 = v3168;
					if v3170 {
						v3178 = (v50 * v50);
						v3179 = (min((0.4f / (sqrt(((v227 * v227) + ((v226 * v226) + (v225 * v225)))) + 1e-06f)), 1f) * (-v232));
					}
					let v3180 = (v3179 * 2f);
					let v3181 = ((v3178 * v48) * v316);
					v3165 = (v64 + (v319 + (v3181 * ((v227 * v3180) - v230))));
					v3166 = (v63 + (v318 + (v3181 * ((v226 * v3180) - v229))));
					v3167 = (v62 + (v317 + (v3181 * ((v225 * v3180) - v228))));
				}
				var v3182 = v3165;
				var v3183 = v3166;
				var v3184 = v3167;
				if v73 {
					let v3185 = neighbor_count_[v38];
					var v3186 = v3167;
					var v3187 = v3166;
					var v3188 = v3165;
					if (v3185 == 4294967295u) {
						let v3189 = signature_[23u].x;
						let v3190 = v3189 + v34;
						let v3191 = point_[v3190];
						let v3192 = (v3191.w + 2654435769u);
						let v3193 = (((v3192 >> 16u) ^ v3192) * 2246822507u);
						let v3194 = (((v3193 >> 13u) ^ v3193) * 3266489909u);
						let v3195 = ((v3194 >> 16u) ^ v3194);
						let v3196 = ((v46 * 3e+01f) * 0.577f);
						let v3197 = (v3196 * ((f32((v3195 & 1023u)) + (-511.5f)) * 0.001953125f));
						let v3198 = (v3196 * ((f32(((v3195 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f));
						let v3199 = (v3196 * ((f32(((v3194 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f));
						let v3200 = min(max((1f - (((v3165 * v3199) + ((v3167 * v3197) + (v3166 * v3198))) / max(((v3199 * v3199) + ((v3197 * v3197) + (v3198 * v3198))), 1e-30f))), 0f), 1f);
						v3186 = (v3167 + (v3197 * v3200));
						v3187 = (v3166 + (v3198 * v3200));
						v3188 = (v3165 + (v3199 * v3200));
					}
					let v3201 = (v54 + (v316 * v3186));
					let v3202 = (v55 + (v316 * v3187));
					let v3203 = (v56 + (v316 * v3188));
					let v3204 = bitcast<f32>(signature_[1u].y);
					let v3205 = (v46 * 0.98f);
					var v3206 = v3203;
					var v3207 = v3202;
					var v3208 = v3201;
					var v3209 = v3188;
					var v3210 = v3187;
					var v3211 = v3186;
					if v238 {
						let v3212 = bitcast<f32>(signature_[6u].z);
						let v3213 = bitcast<f32>(signature_[6u].w);
						let v3214 = bitcast<f32>(signature_[7u].x);
						let v3215 = (((v3212 * v3212) + (v3213 * v3213)) + (v3214 * v3214));
						var v3216 = f32();
						var v3217 = f32();
						var v3218 = f32();
						var v3219 = f32();
						var v3220 = f32();
						var v3221 = f32();
						var v3222 = f32();
						var v3223 = f32();
						var v3224 = f32();
						var v3225 = true;
						if (!((abs(v3204) * v3215) < 1e-20f)) {
							let v3226 = sqrt(v3215);
							let v3227 = (v3226 * (-v3204));
							let v3228 = (1f / v3226);
							let v3229 = (v3212 * v3228);
							let v3230 = (v3213 * v3228);
							let v3231 = (v3214 * v3228);
							let v3232 = (abs(v3227) < 0.03f);
							var v3233 = f32();
							var v3234 = true;
							if (!v3232) {
								v3233 = sin(v3227);
								v3234 = false;
							}
							var v3235 = v3233;
							if v3234 {
								v3235 = (v3227 * (1f - ((v3227 * v3227) / 6f)));
							}
							let v3236 = select((1f - cos(v3227)), (v3227 * (v3235 * 0.5f)), v3232);
							let v3237 = bitcast<f32>(signature_[2u].w);
							let v3238 = bitcast<f32>(signature_[3u].x);
							let v3239 = bitcast<f32>(signature_[3u].y);
							let v3240 = ((v3230 * v3239) - (v3231 * v3238));
							let v3241 = ((v3231 * v3237) - (v3229 * v3239));
							let v3242 = ((v3229 * v3238) - (v3230 * v3237));
							let v3243 = bitcast<f32>(signature_[3u].z);
							let v3244 = bitcast<f32>(signature_[3u].w);
							let v3245 = bitcast<f32>(signature_[4u].x);
							let v3246 = ((v3230 * v3245) - (v3231 * v3244));
							let v3247 = ((v3231 * v3243) - (v3229 * v3245));
							let v3248 = ((v3229 * v3244) - (v3230 * v3243));
							let v3249 = bitcast<f32>(signature_[4u].y);
							let v3250 = bitcast<f32>(signature_[4u].z);
							let v3251 = bitcast<f32>(signature_[4u].w);
							let v3252 = ((v3230 * v3251) - (v3231 * v3250));
							let v3253 = ((v3231 * v3249) - (v3229 * v3251));
							let v3254 = ((v3229 * v3250) - (v3230 * v3249));
							v3216 = ((v3251 + (v3235 * v3254)) + (v3236 * ((v3229 * v3253) - (v3230 * v3252))));
							v3217 = ((v3250 + (v3235 * v3253)) + (v3236 * ((v3231 * v3252) - (v3229 * v3254))));
							v3218 = ((v3249 + (v3235 * v3252)) + (v3236 * ((v3230 * v3254) - (v3231 * v3253))));
							v3219 = ((v3245 + (v3235 * v3248)) + (v3236 * ((v3229 * v3247) - (v3230 * v3246))));
							v3220 = ((v3244 + (v3235 * v3247)) + (v3236 * ((v3231 * v3246) - (v3229 * v3248))));
							v3221 = ((v3243 + (v3235 * v3246)) + (v3236 * ((v3230 * v3248) - (v3231 * v3247))));
							v3222 = ((v3237 + (v3235 * v3240)) + (v3236 * ((v3230 * v3242) - (v3231 * v3241))));
							v3223 = ((v3238 + (v3235 * v3241)) + (v3236 * ((v3231 * v3240) - (v3229 * v3242))));
							v3224 = ((v3239 + (v3235 * v3242)) + (v3236 * ((v3229 * v3241) - (v3230 * v3240))));
							v3225 = false;
						}
						var v3255 = v3224;
						var v3256 = v3223;
						var v3257 = v3222;
						var v3258 = v3221;
						var v3259 = v3220;
						var v3260 = v3219;
						var v3261 = v3218;
						var v3262 = v3217;
						var v3263 = v3216;
						if v3225 {
							v3255 = bitcast<f32>(signature_[3u].y);
							v3256 = bitcast<f32>(signature_[3u].x);
							v3257 = bitcast<f32>(signature_[2u].w);
							v3258 = bitcast<f32>(signature_[3u].z);
							v3259 = bitcast<f32>(signature_[3u].w);
							v3260 = bitcast<f32>(signature_[4u].x);
							v3261 = bitcast<f32>(signature_[4u].y);
							v3262 = bitcast<f32>(signature_[4u].z);
							v3263 = bitcast<f32>(signature_[4u].w);
						}
						let v3264 = bitcast<f32>(signature_[5u].w);
						let v3265 = bitcast<f32>(signature_[6u].x);
						let v3266 = bitcast<f32>(signature_[6u].y);
						let v3267 = (bitcast<f32>(signature_[5u].x) - (v3204 * v3264));
						let v3268 = (bitcast<f32>(signature_[5u].y) - (v3204 * v3265));
						let v3269 = (bitcast<f32>(signature_[5u].z) - (v3204 * v3266));
						let v3270 = (v3201 - v3267);
						let v3271 = (v3202 - v3268);
						let v3272 = (v3203 - v3269);
						let v3273 = (((v3257 * v3270) + (v3256 * v3271)) + (v3255 * v3272));
						let v3274 = (((v3258 * v3270) + (v3259 * v3271)) + (v3260 * v3272));
						let v3275 = (((v3261 * v3270) + (v3262 * v3271)) + (v3263 * v3272));
						let v3276 = max((bitcast<f32>(signature_[7u].y) - v3205), 0f);
						let v3277 = max((bitcast<f32>(signature_[7u].z) - v3205), 0f);
						let v3278 = max((bitcast<f32>(signature_[7u].w) - v3205), 0f);
						var v3279 = v3203;
						var v3280 = v3202;
						var v3281 = v3201;
						var v3282 = v3188;
						var v3283 = v3187;
						var v3284 = v3186;
						if ((!(abs(v3275) <= v3278)) | ((!(abs(v3273) <= v3276)) | (!(abs(v3274) <= v3277)))) {
							let v3285 = min(max(v3273, (-v3276)), v3276);
							let v3286 = min(max(v3274, (-v3277)), v3277);
							let v3287 = min(max(v3275, (-v3278)), v3278);
							let v3288 = ((v3261 * v3287) + ((v3257 * v3285) + (v3258 * v3286)));
							let v3289 = ((v3262 * v3287) + ((v3256 * v3285) + (v3259 * v3286)));
							let v3290 = ((v3263 * v3287) + ((v3255 * v3285) + (v3260 * v3286)));
							let v3291 = (v3264 + ((v3213 * v3290) - (v3214 * v3289)));
							let v3292 = (v3265 + ((v3214 * v3288) - (v3212 * v3290)));
							let v3293 = (v3266 + ((v3212 * v3289) - (v3213 * v3288)));
							let v3294 = (v3186 - v3291);
							let v3295 = (v3187 - v3292);
							let v3296 = (v3188 - v3293);
							let v3297 = (select((-0f), 1f, (v3285 == v3273)) * ((v3255 * v3296) + ((v3257 * v3294) + (v3256 * v3295))));
							let v3298 = (select((-0f), 1f, (v3286 == v3274)) * ((v3260 * v3296) + ((v3258 * v3294) + (v3259 * v3295))));
							let v3299 = (select((-0f), 1f, (v3287 == v3275)) * ((v3263 * v3296) + ((v3261 * v3294) + (v3262 * v3295))));
							v3279 = (v3269 + v3290);
							v3280 = (v3268 + v3289);
							v3281 = (v3267 + v3288);
							v3282 = (v3293 + ((v3263 * v3299) + ((v3255 * v3297) + (v3260 * v3298))));
							v3283 = (v3292 + ((v3262 * v3299) + ((v3256 * v3297) + (v3259 * v3298))));
							v3284 = (v3291 + ((v3261 * v3299) + ((v3257 * v3297) + (v3258 * v3298))));
						}
						v3206 = v3279;
						v3207 = v3280;
						v3208 = v3281;
						v3209 = v3282;
						v3210 = v3283;
						v3211 = v3284;
					}
					var v3300 = true;
					if v305 {
						let v3301 = (v3208 - v54);
						let v3302 = (v3207 - v55);
						let v3303 = (v3206 - v56);
						let v3304 = v304 * 2u + v34;
						let v3305 = nearby_[v3304];
						let v3306 = (bitcast<f32>(v3305.y) - sqrt((((v3301 * v3301) + (v3302 * v3302)) + (v3303 * v3303))));
						var v3307 = true;
						if (!(v3306 > (v46 * select(3.2f, 2.5f, (signature_[9u].x == 0u))))) {
							let v3308 = signature_[24u].x;
							let v3309 = u32(atomicAdd(&state_[v33 * 4u + 5u], u32(1u)));
							let v3310 = v3308 * 4u + v3309;
							near_colliders_[v3310] = v34;
							v3307 = false;
						}
						var v3311 = false;
						if v3307 {
							nearby_[v3304].y = bitcast<u32>(v3306);
							v3311 = true;
						}
						v3300 = v3311;
					}
					var v3312 = v3186;
					var v3313 = v3187;
					var v3314 = v3188;
					if v3300 {
						let v3315 = signature_[23u].x;
						let v3316 = v3315 + v34;
						point_[v3316].x = bitcast<u32>(v3208);
						point_[v3316].y = bitcast<u32>(v3207);
						point_[v3316].z = bitcast<u32>(v3206);
						v3312 = v3211;
						v3313 = v3210;
						v3314 = v3209;
					}
					v3182 = min(max(v3314, (-1e+15f)), 1e+15f);
					v3183 = min(max(v3313, (-1e+15f)), 1e+15f);
					v3184 = min(max(v3312, (-1e+15f)), 1e+15f);
				}
				v40 = v61.w;
				v41 = v3182;
				v42 = v3183;
				v43 = v3184;
				v44 = true;
				v45 = false;
			}
			var v3317 = v40;
			var v3318 = v41;
			var v3319 = v42;
			var v3320 = v43;
			var v3321 = v44;
			if v45 {
				var v3322 = u32();
				var v3323 = v44;
				if (signature_[19u].z < 2u) {
					let v3324 = signature_[24u].z;
					let v3325 = v3324 + v34;
					let v3326 = motion_[v3325];
					v3322 = v3326.w;
					v3323 = true;
				}
				v3317 = v3322;
				v3318 = 0f;
				v3319 = 0f;
				v3320 = 0f;
				v3321 = v3323;
			}
			if v3321 {
				let v3327 = signature_[25u].x;
				let v3328 = v3327 + v34;
				motion_next_[v3328] = vec4u(bitcast<u32>(v3320), bitcast<u32>(v3319), bitcast<u32>(v3318), v3317);
			}
		}
	}
}
